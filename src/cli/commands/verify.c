#include "cli/sweep.h"

/* One verdict covers a sweep: the first refutation; else the first undecided; else proved. */
typedef struct {
    mpz_t upto;
    Exit exit;
    Buffer text;
} Verdict;

static takeaway_status verify(const Arguments *arguments, const void *data, takeaway_game *game, Task *task) {
    const Verdict *const verdict = data;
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
    put_verdict(&task->output, report, &task->point, has(arguments, OPTION_JSON));
    takeaway_report_free(report);
    return status;
}

static bool collect(void *data, Task *task) {
    Verdict *const verdict = data;
    if (verdict->exit == EXIT_ANSWERED || task->exit == EXIT_REFUTED) {
        verdict->exit = task->exit;
        verdict->text.length = 0;
        put_bytes(&verdict->text, task->output.bytes, task->output.length);
    }
    return task->exit != EXIT_REFUTED;
}

Exit run_verify(const Arguments *arguments) {
    Verdict verdict = {.exit = EXIT_ANSWERED};
    mpz_init(verdict.upto);
    if (has(arguments, OPTION_UPTO))
        read_natural("--upto", arguments->values[OPTION_UPTO], verdict.upto);
    const uint64_t points = run_job(&(Job){arguments, &verdict, verify, collect, NULL});
    if (!points)
        fail(EXIT_BAD_INPUT, "every range of --for is empty, so there is nothing to verify");
    if (arguments->sweep_count && verdict.exit == EXIT_ANSWERED) {
        verdict.text.length = 0;
        put_sweep_proved(&verdict.text, points, has(arguments, OPTION_JSON));
    }
    output_send(&verdict.text);
    buffer_free(&verdict.text);
    mpz_clear(verdict.upto);
    return verdict.exit;
}
