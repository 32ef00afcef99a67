#include "cli/setup.h"
#include "cli/sweep.h"

typedef struct {
    bool json;
    uint64_t rules, undecided;
    Buffer first_reason;
} Tally;

static takeaway_status analyze(const Arguments *arguments, const void *data, takeaway_game *game,
                               Task *task) {
    (void)data;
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
                             takeaway_report_get(outcomes, TAKEAWAY_AUTOMATON_BASE);
        task->exit = decided ? EXIT_ANSWERED : EXIT_UNDECIDED;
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
    task->exit = EXIT_UNDECIDED;
}

static bool collect(void *data, Task *task) {
    Tally *const tally = data;
    if (tally->rules++ && !tally->json)
        output_send(&(Buffer){"\n", 1, 2});
    output_send(&task->output);
    if (task->exit == EXIT_UNDECIDED && !tally->undecided++)
        put(&tally->first_reason, buffer_text(&task->remark));
    return true;
}

static takeaway_status emit(const Arguments *arguments, const void *data, takeaway_game *game, Task *task) {
    const takeaway_language language = *(const takeaway_language *)data;
    takeaway_report *report;
    const takeaway_status status = takeaway_emit(game, language, shows_values(arguments, game), &report);
    if (status != TAKEAWAY_OK)
        return status;
    put_source_title(&task->output, language, task->rule.bytes, &task->point, has(arguments, OPTION_MISERE),
                     NULL);
    put(&task->output, takeaway_report_get(report, TAKEAWAY_SOURCE));
    takeaway_report_free(report);
    return status;
}

static bool send_file(void *data, Task *task) {
    (void)data;
    output_send(&task->output);
    return true;
}

static Exit run_emit(const Arguments *arguments) {
    takeaway_language language = emitted_language(arguments);
    REFUSE_TOGETHER(arguments, OPTION_EMIT, OPTION_PROOF, OPTION_INPUT);
    require_one_rule(arguments);
    run_job(&(Job){arguments, &language, emit, send_file, .give_up = NULL});
    return EXIT_ANSWERED;
}

Exit run_analyze(const Arguments *arguments) {
    if (has(arguments, OPTION_EMIT))
        return run_emit(arguments);
    if (arguments->operand_count && has(arguments, OPTION_INPUT))
        fail(EXIT_BAD_INPUT, "--input gives the rules, and can't be used with a RULE argument");
    Tally tally = {.json = has(arguments, OPTION_JSON)};
    run_job(&(Job){arguments, &tally, analyze, collect, .give_up = give_up});
    if (tally.undecided && tally.rules > 1)
        output_note("%lu of the %lu rules %s undecided", tally.undecided, tally.rules,
                    tally.undecided == 1 ? "is" : "are");
    else if (tally.undecided && tally.json)
        output_note("%s", buffer_text(&tally.first_reason));
    buffer_free(&tally.first_reason);
    return tally.undecided ? EXIT_UNDECIDED : EXIT_ANSWERED;
}
