#include "cli/family.h"

#include <float.h>
#include <math.h>

#include "cli/clock.h"
#include "cli/progress.h"

/* The rules of a family that has an end are counted for the verdict, unless that takes longer than this. */
static const double most_counting_seconds = 1;

void family_open(FamilySearch *family, const Arguments *arguments, mpz_srcptr upto) {
    *family = (FamilySearch){arguments, .upto = upto};
    points_open(&family->points, arguments);
    family->is_endless = points_are_endless(&family->points, 0);
    const double timeout = timeout_or(arguments, DEFAULT_TIMEOUT);
    family->deadline = family->is_endless && timeout > 0 ? seconds_now() + timeout : 0;
}

void family_close(FamilySearch *family) {
    points_close(&family->points);
    buffer_free(&family->obstacle);
}

Exit put_family_summary(Buffer *output, const FamilySearch *family, SweepSummary summary) {
    Buffer reason = {0};
    if (family->obstacle.length)
        put_format(&reason, "It isn't proved for the whole family at once: %.*s. ",
                   (int)family->obstacle.length, family->obstacle.bytes);
    put(&reason, "The timeout ended the search.");
    summary.names = &family->points.point;
    summary.reason = summary.reached ? buffer_text(&reason) : summary.reason;
    (has(family->arguments, OPTION_JSON) ? put_sweep_summary_json : put_sweep_summary)(output, &summary);
    buffer_free(&reason);
    return summary.reached ? EXIT_UNDECIDED : EXIT_ANSWERED;
}

/* One attempt: the first parameters are stepped through, and the others are proved for all their values. */
typedef struct {
    FamilySearch *family;
    Points points;
    takeaway_context *context;
    takeaway_game *game;
    Buffer domain;
    takeaway_report *report; /* the last */
    Point proved;            /* the last at which it was */
} FamilyAttempt;

static takeaway_status verify_inner(FamilyAttempt *attempt) {
    const Arguments *const arguments = attempt->family->arguments;
    const Points *const points = &attempt->points;
    takeaway_report_free(attempt->report);
    attempt->report = NULL;
    takeaway_status status = point_bind(&points->point, attempt->context);
    if (status == TAKEAWAY_OK && !attempt->game)
        status = takeaway_game_new(attempt->context, arguments->operands[0], convention_of(arguments),
                                   &attempt->game);
    if (status == TAKEAWAY_OK)
        status = takeaway_verify_all(attempt->game, arguments->operands[1],
                                     points->point.names + points->depth, points->point.count - points->depth,
                                     buffer_text(&attempt->domain), attempt->family->upto, &attempt->report);
    if (status == TAKEAWAY_UNDECIDED && !attempt->family->obstacle.length)
        put(&attempt->family->obstacle, takeaway_error(attempt->context, NULL));
    return check_memory(status);
}

static Exit put_refutation(Buffer *output, FamilyAttempt *attempt) {
    Point *const point = &attempt->points.point;
    for (size_t i = 0; i < point->count; i++)
        check(takeaway_evaluate(attempt->context, point->names[i], point->values[i]), attempt->context, NULL,
              NULL);
    (has(attempt->family->arguments, OPTION_JSON) ? put_verdict_json : put_verdict)(output, attempt->report,
                                                                                    point);
    return EXIT_REFUTED;
}

static Exit put_proof(Buffer *output, const FamilyAttempt *attempt, bool is_cut_off) {
    Point reached = attempt->proved; /* only to be read */
    reached.count = attempt->points.depth;
    mpz_t rules;
    mpz_init(rules);
    count_points(attempt->family->arguments, most_counting_seconds, rules);
    const char *const reason =
        mpz_sgn(rules) || is_cut_off ? NULL : takeaway_report_get(attempt->report, TAKEAWAY_REASON);
    const Exit exit = put_family_summary(
        output, attempt->family,
        (SweepSummary){.rules = rules, .reached = is_cut_off ? &reached : NULL, .reason = reason});
    mpz_clear(rules);
    return exit;
}

static double seconds_left(const FamilySearch *family) {
    return family->deadline > 0 ? family->deadline - seconds_now() : (double)INFINITY;
}

static bool run_attempt(FamilyAttempt *attempt, Buffer *output, Exit *exit) {
    bool is_cut_off = false;
    for (bool has_proved = false; !is_cut_off && points_next(&attempt->points, NULL); has_proved = true) {
        const bool is_decided = verify_inner(attempt) == TAKEAWAY_OK;
        is_cut_off = attempt->points.depth && seconds_left(attempt->family) <= 0;
        if (!is_decided && !(is_cut_off && has_proved))
            return false;
        if (is_decided && takeaway_report_verdict(attempt->report) == TAKEAWAY_REFUTED) {
            *exit = put_refutation(output, attempt);
            return true;
        }
        if (is_decided)
            point_copy(&attempt->proved, &attempt->points.point);
    }
    if (attempt->points.status == TAKEAWAY_OK)
        *exit = put_proof(output, attempt, is_cut_off);
    return attempt->points.status == TAKEAWAY_OK;
}

static bool report_until_deadline(void *family, uint64_t done, uint64_t total) {
    return progress_report(NULL, done, total) && seconds_left(family) > 0;
}

static bool verify_from(FamilySearch *family, size_t depth, Buffer *output, Exit *exit) {
    FamilyAttempt attempt = {family, .context = open_context(family->arguments)};
    takeaway_set_progress(attempt.context, report_until_deadline, family);
    if (family->deadline > 0 && has(family->arguments, OPTION_TIMEOUT))
        takeaway_set_timeout(attempt.context, fmax(seconds_left(family), DBL_MIN));
    points_open(&attempt.points, family->arguments);
    attempt.points.depth = depth;
    point_init(&attempt.proved, &attempt.points.point);
    for (size_t i = depth; i < attempt.points.point.count; i++) {
        put(&attempt.domain, i > depth ? " and " : "");
        put_swept_condition(&attempt.domain, &attempt.points.swept[i]);
    }
    const bool is_decided = run_attempt(&attempt, output, exit);
    takeaway_report_free(attempt.report);
    takeaway_game_free(attempt.game);
    takeaway_context_free(attempt.context);
    buffer_free(&attempt.domain);
    point_clear(&attempt.proved);
    points_close(&attempt.points);
    return is_decided;
}

/* A sweep would never get past an inner range that is open. But once the outer parameters are constants, the
 * claim may be linear in the others. The attempts share one timeout, and leave some of it for a sweep. */
bool verify_family(FamilySearch *family, Buffer *output, Exit *exit) {
    const double kept = family->deadline > 0 ? seconds_left(family) / 3 : 0;
    for (size_t depth = 0;
         depth == 0 || (points_are_endless(&family->points, depth) && seconds_left(family) > kept); depth++)
        if (verify_from(family, depth, output, exit))
            return true;
    return false;
}
