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
                                   outcomes,         values,       .obstacle = NULL};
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

/* One report for a family that has no end. */
static Exit analyze_family(const Arguments *arguments, takeaway_context *context, takeaway_family *family) {
    if (!arguments->operand_count)
        fail(EXIT_BAD_INPUT, "a range with no last value needs a RULE argument");
    const takeaway_family_claim rules = {arguments->operands[0], convention_of(arguments),
                                         .piles = piles_to_prove(arguments)};
    takeaway_report *reports[2] = {NULL, NULL};
    bool has_rule;
    check(takeaway_family_next(family, &has_rule), context, "--for", NULL);
    takeaway_game *const game =
        open_game(context, arguments); /* so that a fault in the rule is shown at its place */
    for (size_t i = 0; i < 1U + shows_values(arguments, game); i++)
        check(takeaway_analyze_family(family, &rules, i ? TAKEAWAY_NIM_VALUES : TAKEAWAY_OUTCOMES,
                                      has(arguments, OPTION_PROOF), &reports[i]),
              context, NULL, NULL);
    BUFFER(text);
    const Analysis analysis = {
        rules.rule, &(Point){0},       has(arguments, OPTION_MISERE), reports[0], reports[1],
        NULL,       arguments->sweeps, arguments->sweep_count};
    (has(arguments, OPTION_JSON) ? put_analysis_json : put_analysis)(&text, &analysis);
    output_send(&text);
    const bool is_proved = takeaway_report_get(reports[0], TAKEAWAY_FORMULA);
    if (!is_proved && has(arguments, OPTION_JSON))
        output_note("%s", takeaway_report_get(reports[0], TAKEAWAY_REASON));
    takeaway_report_free(reports[0]);
    takeaway_report_free(reports[1]);
    takeaway_game_free(game);
    return is_proved ? EXIT_ANSWERED : EXIT_UNDECIDED;
}

static Exit analyze_each(const Arguments *arguments) {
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

Exit run_analyze(const Arguments *arguments) {
    if (has(arguments, OPTION_EMIT))
        return run_emit(arguments);
    if (arguments->operand_count && has(arguments, OPTION_INPUT))
        fail(EXIT_BAD_INPUT, "--input gives the rules, and can't be used with a RULE argument");
    takeaway_context *const context = open_context(arguments);
    takeaway_family *const family = open_family(arguments, context);
    const Exit exit = takeaway_family_is_endless(family) ? analyze_family(arguments, context, family)
                                                         : analyze_each(arguments);
    takeaway_family_free(family);
    takeaway_context_free(context);
    return exit;
}
