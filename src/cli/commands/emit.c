/* --emit: a program in place of solve's answers, or a proof or a graph in place of a report. */
#include <strings.h>

#include "cli/points.h"

/* It must be one that the command writes. */
static takeaway_language read_language(const Arguments *arguments) {
    static const struct {
        const char *name;
        unsigned commands;
    } languages[] = {[TAKEAWAY_COQ] = {"coq", 1 << ANALYZE | 1 << VERIFY},
                     [TAKEAWAY_DOT] = {"dot", 1 << ANALYZE},
                     [TAKEAWAY_C] = {"c", 1 << SOLVE},
                     [TAKEAWAY_PYTHON] = {"python", 1 << SOLVE}};
    const char *const text = arguments->values[OPTION_EMIT];
    for (unsigned i = 0; i < sizeof languages / sizeof *languages; i++)
        if (strcasecmp(text, languages[i].name) == 0 && languages[i].commands >> arguments->command & 1)
            return (takeaway_language)i;
    fail_in_argument("--emit", text, 0,
                     "solve writes 'c' or 'python', analyze writes 'coq' or 'dot', and verify writes 'coq'");
}

static void check_usage(const Arguments *arguments) {
    if (!arguments->operand_count)
        fail(EXIT_BAD_INPUT, "--emit needs a RULE argument");
    if (arguments->command == SOLVE && arguments->operand_count > 1)
        fail(EXIT_BAD_INPUT,
             "--emit writes a program that reads its piles, and can't be used with PILE arguments");
    if (arguments->command == VERIFY && arguments->operand_count < 2)
        fail(EXIT_BAD_INPUT,
             "--emit needs a CLAIM; to state what is known of the game, use 'analyze --emit coq'");
}

static takeaway_status emit(const Arguments *arguments, takeaway_language language, takeaway_game *game,
                            const char *name, takeaway_report **report) {
    BIG_NUMBER(upto);
    if (arguments->command == VERIFY)
        return takeaway_emit_verdict(game, claim_of(arguments), read_option(arguments, OPTION_UPTO, upto),
                                     report);
    if (arguments->command == ANALYZE)
        return takeaway_emit(game, language, shows_values(arguments, game), report);
    const takeaway_program program = {
        .name = name,
        .cases = has(arguments, OPTION_COUNTED)      ? TAKEAWAY_CASES_COUNTED
                 : has(arguments, OPTION_UNTIL_ZERO) ? TAKEAWAY_CASES_UNTIL_ZERO
                                                     : TAKEAWAY_CASE_PER_LINE,
        .win = arguments->values[OPTION_WIN],
        .lose = arguments->values[OPTION_LOSE],
        .join = arguments->values[OPTION_JOIN],
    };
    return takeaway_emit_program(game, language, &program, report);
}

Exit run_emit(const Arguments *arguments) {
    const takeaway_language language = read_language(arguments);
    check_usage(arguments);
    BUFFER(name);
    BUFFER(text);
    takeaway_context *const context = open_context(arguments);
    put(&name, arguments->operands[0]);
    bind_parameters(arguments, context, &name);
    takeaway_game *const game = open_game(context, arguments);
    if (has(arguments, OPTION_PILES))
        check(takeaway_game_set_piles(game, piles_to_prove(arguments)), context, NULL, NULL);
    takeaway_report *report;
    const takeaway_status status = emit(arguments, language, game, buffer_text(&name), &report);
    size_t offset;
    takeaway_error(context, &offset);
    check(status, context, claim_of(arguments) && offset != SIZE_MAX ? "CLAIM" : NULL, claim_of(arguments));
    if (arguments->command != SOLVE)
        put_source_title(&text, language, name.bytes, has(arguments, OPTION_MISERE), claim_of(arguments));
    put(&text, takeaway_report_get(report, TAKEAWAY_SOURCE));
    output_send(&text);
    const bool is_refuted = takeaway_report_verdict(report) == TAKEAWAY_REFUTED;
    takeaway_report_free(report);
    takeaway_game_free(game);
    takeaway_context_free(context);
    return is_refuted ? EXIT_REFUTED : EXIT_ANSWERED;
}
