#include "cli/commands/solve_program.h"

#include "cli/points.h"

void emit_program(const Arguments *arguments) {
    Buffer rule = {0};
    takeaway_context *const context = open_context(arguments);
    put(&rule, arguments->operands[0]);
    bind_parameters(arguments, context, &rule);
    const takeaway_language language = emitted_language(arguments);
    const takeaway_program program = {
        .name = buffer_text(&rule),
        .cases = has(arguments, OPTION_COUNTED)      ? TAKEAWAY_CASES_COUNTED
                 : has(arguments, OPTION_UNTIL_ZERO) ? TAKEAWAY_CASES_UNTIL_ZERO
                                                     : TAKEAWAY_CASE_PER_LINE,
        .win = arguments->values[OPTION_WIN],
        .lose = arguments->values[OPTION_LOSE],
        .join = arguments->values[OPTION_JOIN],
    };
    if (arguments->operand_count > 1)
        fail(EXIT_BAD_INPUT,
             "--emit writes a program that reads its piles, and can't be used with PILE arguments");
    REFUSE_TOGETHER(arguments, OPTION_EMIT, OPTION_INPUT, OPTION_LAYOUT, OPTION_COMMAS, OPTION_ALL,
                    OPTION_EXPLAIN, OPTION_LAST, OPTION_SUM);
    REFUSE_TOGETHER(arguments, OPTION_COUNTED, OPTION_UNTIL_ZERO);
    takeaway_game *const game = open_game(context, arguments);
    takeaway_report *report;
    check(takeaway_emit_program(game, language, &program, &report), context, NULL, NULL);
    Buffer text = {0};
    put(&text, takeaway_report_get(report, TAKEAWAY_SOURCE));
    output_send(&text);
    buffer_free(&text);
    buffer_free(&rule);
    takeaway_report_free(report);
    takeaway_game_free(game);
    takeaway_context_free(context);
}
