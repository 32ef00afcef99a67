#include "cli/commands/emit.h"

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

takeaway_language language_to_emit(const Arguments *arguments) {
    const takeaway_language language = read_language(arguments);
    check_usage(arguments);
    return language;
}

void emit_program(const Arguments *arguments, takeaway_context *context, takeaway_game *game,
                  NamedValues *values) {
    ComputedFields computed;
    BUFFER(name);
    BUFFER(text);
    computed_open(&computed, arguments, values); /* so that a fault in a formula is shown in its place */
    computed_free(&computed);
    put(&name, arguments->operands[0]);
    put_point(&name, &values->given);
    const takeaway_program program = {
        .name = buffer_text(&name),
        .layout = layout_text(arguments),
        .cases = has(arguments, OPTION_COUNTED)      ? TAKEAWAY_CASES_COUNTED
                 : has(arguments, OPTION_UNTIL_ZERO) ? TAKEAWAY_CASES_UNTIL_ZERO
                                                     : TAKEAWAY_CASES_TO_END,
        .is_sum = has(arguments, OPTION_SUM),
        .win = arguments->values[OPTION_WIN],
        .lose = arguments->values[OPTION_LOSE],
        .move = arguments->values[OPTION_MOVE],
        .move_join = arguments->values[OPTION_MOVE_JOIN],
        .join = arguments->values[OPTION_JOIN],
    };
    takeaway_report *report;
    check(takeaway_emit_program(game, language_to_emit(arguments), &program, &report), context, NULL, NULL);
    put(&text, takeaway_report_get(report, TAKEAWAY_SOURCE));
    output_send(&text);
    takeaway_report_free(report);
}

static takeaway_status emit(const Arguments *arguments, takeaway_language language, takeaway_game *game,
                            takeaway_report **report) {
    BIG_NUMBER(upto);
    if (arguments->command == VERIFY)
        return takeaway_emit_verdict(game, claim_of(arguments), read_option(arguments, OPTION_UPTO, upto),
                                     report);
    return takeaway_emit(game, language, shows_values(arguments, game), report);
}

static void check_emitted(const Arguments *arguments, takeaway_status status, takeaway_context *context) {
    size_t offset;
    takeaway_error(context, &offset);
    check(status, context, claim_of(arguments) && offset != SIZE_MAX ? "CLAIM" : NULL, claim_of(arguments));
}

/* Each of these two adds the parameters to the game's name. */
static takeaway_report *emit_for_rule(const Arguments *arguments, takeaway_language language,
                                      takeaway_context *context, Buffer *name) {
    bind_parameters(arguments, context, name);
    takeaway_game *const game = open_game(context, arguments);
    if (has(arguments, OPTION_PILES))
        check(takeaway_game_set_piles(game, piles_to_prove(arguments)), context, NULL, NULL);
    takeaway_report *report;
    check_emitted(arguments, emit(arguments, language, game, &report), context);
    takeaway_game_free(game);
    return report;
}

static takeaway_report *emit_for_family(const Arguments *arguments, const char *text,
                                        takeaway_context *context, Buffer *name) {
    BIG_NUMBER(upto);
    const takeaway_family_claim claim = {arguments->operands[0],
                                         convention_of(arguments),
                                         text,
                                         read_option(arguments, OPTION_UPTO, upto),
                                         .piles = piles_to_prove(arguments),
                                         .with_coq = true};
    takeaway_family *const family = open_family(arguments, context);
    takeaway_report *report;
    check_emitted(arguments, takeaway_verify_family(family, &claim, &report), context);
    POINT(at_fault);
    point_read(&at_fault, family);
    put_point(name, &at_fault);
    for (size_t i = 0; !at_fault.count && i < arguments->sweep_count; i++)
        put_format(name, "%s %s", i ? "," : " for", arguments->sweeps[i]);
    takeaway_family_free(family);
    return report;
}

/* Leaves the formula empty if none is proved, unless it is that of the outcomes; then the command fails. */
static void find_formula(const Arguments *arguments, takeaway_context *context, takeaway_listing subject,
                         Buffer *formula) {
    const takeaway_family_claim rules = {arguments->operands[0], convention_of(arguments),
                                         .piles = piles_to_prove(arguments)};
    takeaway_family *const family = open_family(arguments, context);
    takeaway_report *report;
    const takeaway_status status = takeaway_analyze_family(family, &rules, subject, false, &report);
    if (subject == TAKEAWAY_OUTCOMES)
        check(status, context, NULL, NULL);
    if (status == TAKEAWAY_OK && takeaway_report_get(report, TAKEAWAY_FORMULA))
        put(formula, takeaway_report_get(report, TAKEAWAY_FORMULA));
    else if (subject == TAKEAWAY_OUTCOMES)
        fail(EXIT_UNDECIDED,
             "undecided: no formula is proved for this family, so there is nothing for Coq to check");
    takeaway_report_free(report);
    takeaway_family_free(family);
}

static bool names_one_rule(const Arguments *arguments, takeaway_context *context) {
    takeaway_family *const family = open_family(arguments, context);
    bool has_first;
    bool has_second;
    check(takeaway_family_next(family, &has_first), context, "--for", NULL);
    check(takeaway_family_next(family, &has_second), context, "--for", NULL);
    takeaway_family_free(family);
    return has_first && !has_second;
}

Exit run_emit(const Arguments *arguments) {
    const takeaway_language language = language_to_emit(arguments);
    BUFFER(name);
    BUFFER(text);
    BUFFER(outcomes);
    BUFFER(values);
    takeaway_context *const context = open_context(arguments);
    put(&name, arguments->operands[0]);
    const bool is_family = language == TAKEAWAY_COQ && !names_one_rule(arguments, context);
    if (is_family && arguments->command == ANALYZE)
        find_formula(arguments, context, TAKEAWAY_OUTCOMES, &outcomes);
    if (outcomes.length && !has(arguments, OPTION_OUTCOMES))
        find_formula(arguments, context, TAKEAWAY_NIM_VALUES, &values);
    const char *const claim = outcomes.length ? buffer_text(&outcomes) : claim_of(arguments);
    takeaway_report *const report = is_family ? emit_for_family(arguments, claim, context, &name)
                                              : emit_for_rule(arguments, language, context, &name);
    put_source_title(&text, language, buffer_text(&name), has(arguments, OPTION_MISERE), claim);
    put(&text, takeaway_report_get(report, TAKEAWAY_SOURCE));
    output_send(&text);
    if (values.length)
        output_note(
            "the file states only the outcomes; for the nim-values, verify the claim '%s' with --emit coq",
            buffer_text(&values));
    if (arguments->command == ANALYZE && !is_family && takeaway_report_get(report, TAKEAWAY_REASON))
        output_note("%s", takeaway_report_get(report, TAKEAWAY_REASON));
    const bool is_refuted = takeaway_report_verdict(report) == TAKEAWAY_REFUTED;
    takeaway_report_free(report);
    takeaway_context_free(context);
    return is_refuted ? EXIT_REFUTED : EXIT_ANSWERED;
}
