#include "cli/clock.h"
#include "cli/family.h"
#include "cli/sweep.h"

/* Fewer rules than this are verified one by one sooner than as a family. */
enum { SMALLEST_FAMILY = 65 };

/* One verdict covers a sweep: the first refutation; else the first undecided; else proved. */
typedef struct {
    mpz_srcptr upto; /* NULL without --upto */
    Exit exit;
    Buffer text;
    Point last;         /* that was collected */
    uint64_t unchecked; /* how many proofs took something on trust */
    Buffer first_unchecked;
} SweepVerdict;

static takeaway_status verify(const Arguments *arguments, const void *data, takeaway_game *game, Task *task) {
    const SweepVerdict *const verdict = data;
    takeaway_report *report;
    task->argument_name = "CLAIM";
    task->argument = arguments->operand_count > 1 ? arguments->operands[1] : NULL;
    const takeaway_status status = (has(arguments, OPTION_EMIT) ? takeaway_emit_verdict : takeaway_verify)(
        game, task->argument, verdict->upto, &report);
    if (status != TAKEAWAY_OK)
        return status;
    static const Exit exits[] = {[TAKEAWAY_OPEN] = EXIT_UNDECIDED,
                                 [TAKEAWAY_PROVED] = EXIT_ANSWERED,
                                 [TAKEAWAY_REFUTED] = EXIT_REFUTED};
    task->exit = exits[takeaway_report_verdict(report)];
    if (has(arguments, OPTION_EMIT)) {
        put_source_title(&task->output, TAKEAWAY_COQ, task->rule.bytes, &task->point,
                         has(arguments, OPTION_MISERE), task->argument);
        put(&task->output, takeaway_report_get(report, TAKEAWAY_SOURCE));
    } else {
        (has(arguments, OPTION_JSON) ? put_verdict_json : put_verdict)(&task->output, report, &task->point);
    }
    if (takeaway_report_get(report, TAKEAWAY_UNCHECKED)) {
        put_point(&task->remark, &task->point);
        put_format(&task->remark, ". %s", takeaway_report_get(report, TAKEAWAY_UNCHECKED));
    }
    takeaway_report_free(report);
    return status;
}

static bool collect(void *data, Task *task) {
    SweepVerdict *const verdict = data;
    if (task->remark.length && !verdict->unchecked++)
        put(&verdict->first_unchecked, buffer_text(&task->remark));
    if (verdict->exit == EXIT_ANSWERED || task->exit == EXIT_REFUTED) {
        verdict->exit = task->exit;
        verdict->text.length = 0;
        put_bytes(&verdict->text, task->output.bytes, task->output.length);
    }
    point_copy(&verdict->last, &task->point);
    return task->exit != EXIT_REFUTED;
}

/* For a sweep whose every rule was proved, as far as it got. */
static void summarise(const FamilySearch *family, SweepVerdict *verdict, uint64_t points) {
    const Point none = {.count = 0};
    Buffer note = {0};
    mpz_t rules;
    mpz_init_set_ui(rules, points);
    put_format(&note, "%lu of them couldn't be checked pile by pile, first%s", verdict->unchecked,
               buffer_text(&verdict->first_unchecked));
    verdict->text.length = 0;
    verdict->exit =
        put_family_summary(&verdict->text, family,
                           (SweepSummary){.rules = rules,
                                          .reached = !family->is_endless ? NULL
                                                     : points            ? &verdict->last
                                                                         : &none,
                                          .unchecked = verdict->unchecked ? buffer_text(&note) : NULL});
    mpz_clear(rules);
    buffer_free(&note);
}

static void sweep(const FamilySearch *family, SweepVerdict *verdict) {
    const Arguments *const arguments = family->arguments;
    const uint64_t points =
        run_job(&(Job){arguments, verdict, verify, collect, .deadline = family->deadline});
    const bool is_cut_off = family->deadline > 0 && seconds_now() > family->deadline;
    if (!points && !is_cut_off)
        fail(EXIT_BAD_INPUT, "every range of --for is empty, so there is nothing to verify");
    if (verdict->exit == EXIT_UNDECIDED && is_cut_off) {
        Buffer last = {0};
        put_point(&last, &verdict->last);
        output_note("the timeout ended the search, after the rule%s", buffer_text(&last));
        buffer_free(&last);
    }
    if (arguments->sweep_count && verdict->exit == EXIT_ANSWERED && !has(arguments, OPTION_EMIT))
        summarise(family, verdict, points);
}

static void check_emit(const Arguments *arguments) {
    emitted_language(arguments);
    if (arguments->operand_count < 2)
        fail(EXIT_BAD_INPUT,
             "--emit needs a CLAIM; to state what is known of the game, use 'analyze --emit coq'");
    require_one_rule(arguments);
}

Exit run_verify(const Arguments *arguments) {
    if (has(arguments, OPTION_EMIT))
        check_emit(arguments);
    mpz_t upto;
    mpz_init(upto);
    if (has(arguments, OPTION_UPTO))
        read_natural("--upto", arguments->values[OPTION_UPTO], upto);
    SweepVerdict verdict = {has(arguments, OPTION_UPTO) ? upto : NULL, .exit = EXIT_ANSWERED};
    FamilySearch family;
    family_open(&family, arguments, verdict.upto);
    point_init(&verdict.last, &family.points.point);
    const uint64_t least = family.is_endless ? 1 : SMALLEST_FAMILY;
    const bool is_family = arguments->operand_count > 1 && count_first_points(arguments, least) == least;
    if (!is_family || !verify_family(&family, &verdict.text, &verdict.exit))
        sweep(&family, &verdict);
    output_send(&verdict.text);
    buffer_free(&verdict.text);
    buffer_free(&verdict.first_unchecked);
    point_clear(&verdict.last);
    family_close(&family);
    mpz_clear(upto);
    return verdict.exit;
}
