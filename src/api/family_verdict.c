/* One verdict for all the rules of a family. */
#include <float.h>
#include <math.h>

#include "api/report.h"
#include "query/points.h"
#include "query/report.h"

/* Fewer rules than this are verified one by one sooner than all at once. */
enum { FEWEST_RULES_AT_ONCE = 65 };

typedef struct {
    takeaway_family *family;
    const takeaway_family_claim *claim;
    Clock callers;   /* the context's own timeout and progress callback */
    double deadline; /* by clock_now(); infinite for a family with an end */
    bool is_stopped; /* on request */
    Text obstacle;   /* why the whole family isn't proved at once */
} FamilySearch;

/* The verdicts so far. Each is on one part of the family: the rules that share their first `depth` values. */
typedef struct {
    size_t depth;
    takeaway_report *decisive; /* the first refutation, else the first undecided part, else the last proof */
    Integers decisive_point, last_point;
    uint64_t parts, unchecked_parts;
    Text first_unchecked;
    bool is_cut_off;
} FamilyTally;

static bool is_over(const FamilySearch *search) {
    return search->is_stopped || clock_now() >= search->deadline;
}

static bool report_until_deadline(void *data, uint64_t done, uint64_t total) {
    FamilySearch *const search = data;
    const Clock *const callers = &search->callers;
    if (callers->progress && !callers->progress(callers->progress_data, done, total))
        search->is_stopped = true;
    return !is_over(search);
}

/* " for a=1, b=2" */
static void add_point(Text *text, const takeaway_family *family, const Integers *point) {
    for (size_t i = 0; i < point->count; i++) {
        text_add(text, "%s %s=", i ? "," : " for", parameter_name(family, i));
        text_add_integer(text, point->items[i]);
    }
}

static takeaway_verdict verdict_so_far(const FamilyTally *tally) {
    return tally->decisive ? takeaway_report_verdict(tally->decisive) : TAKEAWAY_PROVED;
}

/* It takes over the report. A refutation leaves its point in the context, with the inner parameters too. */
static Status add_part(const takeaway_family *family, takeaway_report *part, FamilyTally *tally) {
    Context *const context = &family->context->base;
    const takeaway_verdict earlier = verdict_so_far(tally);
    assert(part);
    const takeaway_verdict verdict = verdict_kind(
        tally->decisive ? verdict_on_both(tally->decisive->verdict, part->verdict) : part->verdict);
    const bool is_decisive = verdict != earlier || verdict == TAKEAWAY_PROVED;
    const char *const unchecked = takeaway_report_get(part, TAKEAWAY_UNCHECKED);
    Status status = OK;
    tally->parts++;
    tally->last_point.count = 0;
    for (size_t i = 0; status == OK && i < (verdict == TAKEAWAY_REFUTED ? family->count : tally->depth); i++)
        status = integers_push(context, &tally->last_point,
                               family->context->parameters.values[family->parameters[i].index].items[0]);
    if (unchecked && !tally->unchecked_parts++) {
        add_point(&tally->first_unchecked, family, &tally->last_point);
        text_add(&tally->first_unchecked, ". %s", unchecked);
    }
    takeaway_report_free(is_decisive ? tally->decisive : part);
    if (is_decisive)
        tally->decisive = part;
    TRY(status);
    return is_decisive ? integers_copy(context, &tally->decisive_point, &tally->last_point) : OK;
}

/* For all the values of the parameters from `depth` on. */
static Status ask_at_once(const FamilySearch *search, FamilyQuery *query, takeaway_game *game, size_t depth,
                          takeaway_report **part) {
    const takeaway_family *const family = search->family;
    const char *names[MAX_PARAMETERS];
    TEXT(domain);
    for (size_t i = depth; i < family->count; i++)
        names[i - depth] = parameter_name(family, i);
    TRY(points_domain(family, depth, &domain));
    return verify_all(query, game, search->claim->claim, names, family->count - depth, text_string(&domain),
                      search->claim->upto, part);
}

/* The game is opened anew, since whether a rule can be what was meant depends on its parameters. */
static Status ask_about_part(const FamilySearch *search, size_t depth, bool for_coq, takeaway_report **part) {
    const takeaway_family_claim *const claim = search->claim;
    takeaway_context *const context = search->family->context;
    takeaway_game *game;
    Status status = takeaway_game_new(context, claim->rule, claim->convention, &game);
    if (status == TAKEAWAY_BAD_INPUT)
        return BAD_INPUT(&context->base, "in the rule, %s", context->base.message);
    if (status == OK && claim->piles)
        status = takeaway_game_set_piles(game, claim->piles);
    if (status == OK && depth == search->family->count)
        status = (for_coq ? takeaway_emit_verdict : takeaway_verify)(game, claim->claim, claim->upto, part);
    else if (status == OK)
        status = ask_at_once(search, for_coq ? query_coq_family : query_family_verdict, game, depth, part);
    takeaway_game_free(game);
    return status;
}

static Status verify_part(FamilySearch *search, size_t depth, takeaway_report **part) {
    const takeaway_family_claim *const claim = search->claim;
    if (depth < search->family->count || !claim->next_verdict)
        return ask_about_part(search, depth, false, part);
    *part = claim->next_verdict(claim->data, search->deadline - clock_now());
    search->is_stopped = search->is_stopped || !*part;
    return OK;
}

/* Goes through the parts until one is refuted, or the search is over. */
static Status verify_parts(FamilySearch *search, FamilyTally *tally) {
    points_restart(search->family);
    while (verdict_so_far(tally) != TAKEAWAY_REFUTED) {
        takeaway_report *part = NULL;
        bool is_found;
        Status status = points_next(search->family, tally->depth, &is_found);
        if (status == OK && !is_found)
            break;
        if (status == OK && !is_over(search))
            status = verify_part(search, tally->depth, &part);
        if (status == TAKEAWAY_UNDECIDED && tally->depth < search->family->count && !search->obstacle.length)
            text_add_string(&search->obstacle, search->family->context->base.message);
        tally->is_cut_off = is_over(search) && (!part || takeaway_report_verdict(part) == TAKEAWAY_OPEN);
        if (tally->is_cut_off) {
            takeaway_report_free(part);
            return status == TAKEAWAY_NO_MEMORY || status == REJECTED ? status : OK;
        }
        TRY(status);
        TRY(add_part(search->family, part, tally));
    }
    return OK;
}

static void tally_empty(Context *context, FamilyTally *tally) {
    takeaway_report_free(tally->decisive);
    integers_free(context, &tally->decisive_point);
    integers_free(context, &tally->last_point);
    text_free(&tally->first_unchecked);
    *tally = (FamilyTally){0};
}

/* Whether to try linear arithmetic first. It would prove anything of a family with no rules. */
static Status is_worth_trying_at_once(const FamilySearch *search, bool *is_worth) {
    takeaway_family *const family = search->family;
    INTEGER(count);
    TRY(points_count(family, WORD(FEWEST_RULES_AT_ONCE), count));
    *is_worth = search->claim->claim && (!mpz_sgn(count) || mpz_cmp_ui(count, FEWEST_RULES_AT_ONCE) >= 0);
    bool has_rule;
    TRY(points_next(family, family->count, &has_rule));
    return has_rule
               ? OK
               : BAD_INPUT(&family->context->base, "every range is empty, so there is nothing to verify");
}

/* First the whole family at once. If that fails, and an inner range is endless, going rule by rule would
 * never get past it; but with the outer parameters fixed, the claim may be linear in the others. These
 * attempts share the timeout, and leave a third of it for going rule by rule. Bad input is left for that to
 * report. */
static Status search_family(FamilySearch *search, FamilyTally *tally) {
    takeaway_family *const family = search->family;
    Clock *const clock = &family->context->base.clock;
    const bool has_deadline = isfinite(search->deadline);
    const double last_start =
        has_deadline ? search->deadline - (search->deadline - clock_now()) / 3 : search->deadline;
    bool tries;
    TRY(is_worth_trying_at_once(search, &tries));
    for (size_t depth = 0; tries; tries = points_are_endless(family, ++depth) && clock_now() < last_start) {
        if (has_deadline && search->callers.timeout > 0)
            clock->timeout = fmax(search->deadline - clock_now(), DBL_MIN);
        tally->depth = depth;
        const Status status = verify_parts(search, tally);
        if (status == TAKEAWAY_NO_MEMORY || status == REJECTED || (status == OK && tally->parts))
            return status;
        tally_empty(&family->context->base, tally);
    }
    clock->timeout = search->callers.timeout;
    tally->depth = family->count;
    return verify_parts(search, tally);
}

/* For a claim that was proved at once. The rule is opened at a point of the family. */
static Status write_strategy(const FamilySearch *search, Text *text) {
    const takeaway_family_claim *const claim = search->claim;
    takeaway_game *game;
    points_restart(search->family);
    TRY(points_next(search->family, search->family->count, &(bool){false}));
    TRY(takeaway_game_new(search->family->context, claim->rule, claim->convention, &game));
    const Status status = query_family_strategy(search->family, game, claim->claim, EFFORT_BRIEF, text);
    takeaway_game_free(game);
    return status;
}

/* For a family whose parts were all proved, as far as the search got. */
static Status summarise(const FamilySearch *search, FamilyTally *tally, takeaway_report *report) {
    Text *const fields = report->fields;
    INTEGER(rules);
    assert(tally->is_cut_off || tally->decisive);
    report_set_verdict(report, tally->is_cut_off ? NULL : tally->decisive->verdict);
    if (tally->unchecked_parts && tally->depth < search->family->count) /* a part is many rules */
        text_add(&fields[TAKEAWAY_UNCHECKED], "Some of them rest on something unchecked%s",
                 text_string(&tally->first_unchecked));
    else if (tally->unchecked_parts)
        text_add(&fields[TAKEAWAY_UNCHECKED], "%lu of them rest on something unchecked, first%s",
                 tally->unchecked_parts, text_string(&tally->first_unchecked));
    if (tally->is_cut_off && search->obstacle.length)
        text_add(&fields[TAKEAWAY_REASON], "It isn't proved for the whole family at once: %s. ",
                 text_string(&search->obstacle));
    if (tally->is_cut_off)
        return OK;
    tally->decisive_point.count = 0;
    mpz_set_ui(rules, tally->parts);
    if (tally->depth < search->family->count)
        TRY(points_count(search->family, NULL, rules));
    if (mpz_sgn(rules))
        text_add_integer(&fields[TAKEAWAY_RULES], rules);
    else if (!tally->depth && !search->claim->with_coq)
        TRY(write_strategy(search, &fields[TAKEAWAY_REASON]));
    if (!mpz_sgn(rules) && !fields[TAKEAWAY_REASON].length)
        text_add_string(&fields[TAKEAWAY_REASON], takeaway_report_get(tally->decisive, TAKEAWAY_REASON));
    return OK;
}

/* Leaves the report in the tally, and the family at the point that it names. */
static Status conclude(const FamilySearch *search, FamilyTally *tally) {
    takeaway_family *const family = search->family;
    Context *const context = &family->context->base;
    const bool are_all_proved = verdict_so_far(tally) == TAKEAWAY_PROVED;
    if (are_all_proved) {
        takeaway_report *summary;
        TRY(report_new(context, &summary));
        const Status status = summarise(search, tally, summary);
        takeaway_report_free(tally->decisive);
        tally->decisive = summary;
        TRY(status);
    }
    Text *const reason = &tally->decisive->fields[TAKEAWAY_REASON];
    if (!are_all_proved && verdict_so_far(tally) == TAKEAWAY_OPEN &&
        !takeaway_report_get(tally->decisive, TAKEAWAY_CHECKED_TO)) {
        /* With no pile checked, a point would be read as how far the family is proved. */
        text_add_string(reason, " That is the rule");
        add_point(reason, family, &tally->decisive_point);
        text_add_string(reason, ".");
        tally->decisive_point.count = 0;
    }
    if (tally->is_cut_off) {
        text_add(reason, "%s%s ended the search", are_all_proved ? "" : " ",
                 clock_now() >= search->deadline ? "The timeout" : "A request");
        if (!are_all_proved) {
            text_add_string(reason, ", after the rule");
            add_point(reason, family, &tally->last_point);
        }
        text_add_string(reason, ".");
    }
    TRY(text_status(context, &search->obstacle));
    TRY(text_status(context, &tally->first_unchecked));
    tally->decisive->context = context; /* the caller may have made it in another */
    TRY(report_status(tally->decisive));
    points_restart(family);
    for (; family->valued < tally->decisive_point.count; family->valued++)
        mpz_set(family->parameters[family->valued].value, tally->decisive_point.items[family->valued]);
    return points_bind(family);
}

static bool has_one_value(const FamilyParameter *parameter) {
    return parameter->range_count == 1 && !parameter->ranges->last && !parameter->is_endless;
}

/* The first parameters stay constants as far as each has one value, since the claim need not be linear in
 * those. */
static Status ask_for_whole_proof(const FamilySearch *search, takeaway_report **written) {
    takeaway_family *const family = search->family;
    size_t depth = 0;
    while (depth < family->count && has_one_value(&family->parameters[depth]))
        depth++;
    bool is_found;
    TRY(points_next(family, depth, &is_found));
    const Status status = ask_about_part(search, depth, true, written);
    points_restart(family);
    return status;
}

/* For a verdict that was concluded, so that a refuted family stands at the rule at fault. */
static Status add_coq_source(const FamilySearch *search, takeaway_report *report) {
    const takeaway_verdict verdict = takeaway_report_verdict(report);
    if (verdict == TAKEAWAY_OPEN)
        return UNDECIDED(report->context, "the claim isn't proved for every rule. %s",
                         text_string(&report->fields[TAKEAWAY_REASON]));
    takeaway_report *written = NULL;
    const Status status = verdict == TAKEAWAY_PROVED
                              ? ask_for_whole_proof(search, &written)
                              : ask_about_part(search, search->family->count, true, &written);
    if (status == OK)
        text_add_string(&report->fields[TAKEAWAY_SOURCE], takeaway_report_get(written, TAKEAWAY_SOURCE));
    takeaway_report_free(written);
    return status == OK ? report_status(report) : status;
}

takeaway_status takeaway_verify_family(takeaway_family *family, const takeaway_family_claim *claim,
                                       takeaway_report **report) {
    Context *const context = &family->context->base;
    Clock *const clock = &context->clock;
    const double seconds = clock->timeout < 0 ? DEFAULT_SEARCH_SECONDS : clock->timeout;
    FamilySearch search = {family, claim, *clock,
                           .deadline = points_are_endless(family, 0) && seconds > 0 ? clock_now() + seconds
                                                                                    : (double)INFINITY};
    FamilyTally tally = {0};
    budget_resume(context);
    if (claim->with_coq && !claim->claim) {
        *report = NULL;
        return BAD_INPUT(context, "a file for Coq needs a claim");
    }
    takeaway_set_progress(family->context, report_until_deadline, &search);
    Status status = search_family(&search, &tally);
    takeaway_set_progress(family->context, search.callers.progress, search.callers.progress_data);
    clock->timeout = search.callers.timeout;
    if (status == OK)
        status = conclude(&search, &tally);
    if (status == OK && claim->with_coq)
        status = add_coq_source(&search, tally.decisive);
    *report = status == OK ? tally.decisive : NULL;
    if (status == OK)
        tally.decisive = NULL;
    tally_empty(context, &tally);
    text_free(&search.obstacle);
    return public_status(status);
}
