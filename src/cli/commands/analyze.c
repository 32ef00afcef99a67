/* A task's remark is why its rule is undecided, and is empty if it isn't. */
#include <math.h>

#include "cli/sweep.h"

static takeaway_status analyze(const Job *job, takeaway_game *game, Task *task) {
    const Arguments *const arguments = job->arguments;
    const bool with_proof = has(arguments, OPTION_PROOF);
    takeaway_report *outcomes = NULL;
    takeaway_report *values = NULL;
    takeaway_status status = takeaway_analyze(game, TAKEAWAY_OUTCOMES, with_proof, &outcomes);
    if (status == TAKEAWAY_OK && shows_values(arguments, game))
        status = takeaway_analyze(game, TAKEAWAY_NIM_VALUES, with_proof, &values);
    if (status == TAKEAWAY_OK) {
        const Analysis analysis = {task->rule.bytes, &task->point, has(arguments, OPTION_MISERE),
                                   outcomes,         values,       NULL};
        (has(arguments, OPTION_JSON) ? put_analysis_json : put_analysis)(&task->output, &analysis);
        const bool decided = takeaway_report_get(outcomes, TAKEAWAY_PERIOD) ||
                             takeaway_report_get(outcomes, TAKEAWAY_FORMULA) ||
                             takeaway_report_get(outcomes, TAKEAWAY_AUTOMATON_STATES);
        if (!decided)
            put(&task->remark, takeaway_report_get(outcomes, TAKEAWAY_REASON));
    }
    takeaway_report_free(outcomes);
    takeaway_report_free(values);
    return status;
}

static void give_up(const Arguments *arguments, const char *cause, Task *task) {
    put_format(&task->remark, "Undecided: %s.", cause);
    const Analysis analysis = {task->rule.bytes, &task->point, has(arguments, OPTION_MISERE),
                               .obstacle = buffer_text(&task->remark)};
    (has(arguments, OPTION_JSON) ? put_analysis_json : put_analysis)(&task->output, &analysis);
}

Exit run_analyze(const Arguments *arguments) {
    if (has(arguments, OPTION_EMIT))
        return run_emit(arguments);
    if (arguments->operand_count && has(arguments, OPTION_INPUT))
        fail(EXIT_BAD_INPUT, "--input gives the rules, and can't be used with a RULE argument");
    uint64_t rules = 0;
    uint64_t undecided = 0;
    BUFFER(first_reason);
    Sweep *const sweep = sweep_start((Job){arguments, NULL, analyze, give_up, piles_to_prove(arguments)});
    for (Task *task; (task = sweep_next(sweep, INFINITY));) {
        if (rules++ && !has(arguments, OPTION_JSON))
            output_print("\n");
        output_send(&task->output);
        if (task->remark.length && !undecided++)
            put(&first_reason, buffer_text(&task->remark));
    }
    sweep_stop(sweep);
    if (undecided && rules > 1)
        output_note("%lu of the %lu rules %s undecided", undecided, rules, undecided == 1 ? "is" : "are");
    else if (undecided && has(arguments, OPTION_JSON))
        output_note("%s", buffer_text(&first_reason));
    return undecided ? EXIT_UNDECIDED : EXIT_ANSWERED;
}
