#include "cli/sweep.h"

/* One verdict covers a sweep: the first refutation; else the first undecided; else proved. */
typedef struct {
    mpz_t upto;
    Exit exit;
    Buffer text;
    uint64_t unchecked; /* how many proofs took something on trust */
    Buffer first_unchecked;
} SweepVerdict;

static takeaway_status verify(const Arguments *arguments, const void *data, takeaway_game *game, Task *task) {
    const SweepVerdict *const verdict = data;
    takeaway_report *report;
    task->argument_name = "CLAIM";
    task->argument = arguments->operand_count > 1 ? arguments->operands[1] : NULL;
    const takeaway_status status =
        takeaway_verify(game, task->argument, has(arguments, OPTION_UPTO) ? verdict->upto : NULL, &report);
    if (status != TAKEAWAY_OK)
        return status;
    task->exit = takeaway_report_get(report, TAKEAWAY_COUNTEREXAMPLE) ? EXIT_REFUTED
                 : takeaway_report_get(report, TAKEAWAY_CHECKED_TO)   ? EXIT_UNDECIDED
                                                                      : EXIT_ANSWERED;
    (has(arguments, OPTION_JSON) ? put_verdict_json : put_verdict)(&task->output, report, &task->point);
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
    return task->exit != EXIT_REFUTED;
}

Exit run_verify(const Arguments *arguments) {
    SweepVerdict verdict = {.exit = EXIT_ANSWERED};
    mpz_init(verdict.upto);
    if (has(arguments, OPTION_UPTO))
        read_natural("--upto", arguments->values[OPTION_UPTO], verdict.upto);
    const uint64_t points = run_job(&(Job){arguments, &verdict, verify, collect, NULL});
    if (!points)
        fail(EXIT_BAD_INPUT, "every range of --for is empty, so there is nothing to verify");
    if (arguments->sweep_count && verdict.exit == EXIT_ANSWERED) {
        verdict.text.length = 0;
        Buffer note = {0};
        put_format(&note, "%lu of them couldn't be checked pile by pile, first%s", verdict.unchecked,
                   buffer_text(&verdict.first_unchecked));
        (has(arguments, OPTION_JSON) ? put_sweep_proved_json : put_sweep_proved)(
            &verdict.text, points, verdict.unchecked ? buffer_text(&note) : NULL);
        buffer_free(&note);
    }
    output_send(&verdict.text);
    buffer_free(&verdict.text);
    buffer_free(&verdict.first_unchecked);
    mpz_clear(verdict.upto);
    return verdict.exit;
}
