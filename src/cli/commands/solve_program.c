#include "cli/commands/solve_program.h"

#include "cli/points.h"
#include "front/output/program.h"

void emit_program(const Arguments *arguments, const AnswerStyle *style, const Template *join) {
    Buffer rule = {0};
    takeaway_context *const context = open_context(arguments);
    put(&rule, arguments->operands[0]);
    bind_parameters(arguments, context, &rule);
    const Submission submission = {
        .language = emitted_language(arguments),
        .rule = buffer_text(&rule),
        .misere = has(arguments, OPTION_MISERE),
        .counted = has(arguments, OPTION_COUNTED),
        .until_zero = has(arguments, OPTION_UNTIL_ZERO),
        .win = &style->win,
        .lose = &style->lose,
        .join = join,
    };
    if (arguments->operand_count > 1)
        fail(EXIT_BAD_INPUT,
             "--emit writes a program that reads its piles, and can't be used with PILE arguments");
    REFUSE_TOGETHER(arguments, OPTION_EMIT, OPTION_INPUT, OPTION_LAYOUT, OPTION_COMMAS, OPTION_ALL,
                    OPTION_EXPLAIN, OPTION_LAST, OPTION_SUM);
    REFUSE_TOGETHER(arguments, OPTION_COUNTED, OPTION_UNTIL_ZERO);
    takeaway_game *const game = open_game(context, arguments);
    if ((style->win.slots | style->lose.slots) & ~(unsigned)SLOTS_OF_PROGRAM || style->win.operands ||
        style->lose.operands)
        fail(EXIT_UNDECIDED, "undecided: a program can fill in only {case}, {take} and {split}");
    takeaway_report *report;
    check(takeaway_emit(game, submission.language, submission_needs_move(&submission), &report), context,
          NULL, NULL);
    Buffer text = {0};
    put_program(&text, &submission, takeaway_report_get(report, TAKEAWAY_SOURCE));
    output_send(&text);
    buffer_free(&text);
    buffer_free(&rule);
    takeaway_report_free(report);
    takeaway_game_free(game);
    takeaway_context_free(context);
}
