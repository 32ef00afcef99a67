#include "explain/program/program.h"

#include "analysis/legal.h"
#include "explain/program/plan.h"
#include "explain/wording.h"

/* In the order in which they are tried. */
static Method *const methods[] = {
    by_pile_solver, /* one pile of any length, under one rule */
    by_theorem,     /* whose constants may come from the input */
    by_formula,     /* for one rule, or for all values of the parameters */
    by_period,      /* of one pile's values */
    by_automaton,   /* over the digits of the piles */
    by_table,       /* of all smaller piles */
    by_search,      /* of the positions that play can reach */
};

/* How many piles each pass through the piles' group has; 0 if the input says. */
static size_t piles_in_part(const Layout *layout, const Syntax *syntax) {
    size_t count = 0;
    if (!layout)
        return !is_of_tuples(syntax);
    for (const Field *field = layout->fields; field < layout->fields + layout->count; field++) {
        if (field->kind == FIELD_PILE && (field->count_field != NO_FIELD || field->count > MAX_PLACES))
            return 0;
        count += field->kind == FIELD_PILE ? field->count : 0;
    }
    return count;
}

static void start_plan(Program *program, Plan *plan) {
    const ProgramGame *const game = program->game;
    const Layout *const layout = plan->layout;
    const bool is_plain = game->rule && game->rule->syntax->kind == GAME_SUBTRACTION;
    const Syntax *const syntax = plan->syntax = is_plain ? game->rule->syntax : game->syntax;
    plan->form = game->syntax->arrows ? game->syntax->arrows->form : TAKEAWAY_AS_AMOUNT;
    scan_texts(program, plan);
    plan->piles_in_part = piles_in_part(layout, game->syntax);
    if (plan->piles_in_part && program->status == OK)
        program->status = check_pile_count(program->context, game->syntax, plan->piles_in_part);
    plan->is_sum = layout && layout->purpose == READS_SUMS;
    for (size_t i = 0; layout && i < layout->count; i++) {
        const Field *const field = &layout->fields[i];
        if (field->kind != FIELD_PILE)
            continue;
        plan->computes_with_pile = plan->computes_with_pile || field->formula || field->is_operand;
        plan->has_several_games = plan->has_several_games || (field->repeats && !is_of_tuples(syntax));
    }
    plan->has_several_games =
        plan->has_several_games || plan->is_sum || (!is_of_tuples(syntax) && plan->piles_in_part != 1);
    const bool adds_up = plan->has_several_games || syntax_splits(syntax);
    const bool has_values = game->convention == CONVENTION_NORMAL && syntax->kind != GAME_HISTORY;
    plan->is_joined =
        syntax->kind == GAME_HISTORY || (adds_up && (!has_values || plan->slots >> SLOT_LENGTH & 1));
    plan->question = plan->slots >> SLOT_VALUE & 1 || (adds_up && !plan->is_joined)
                         ? NIM_VALUES
                         : outcomes_under(game->convention);
    if (program->status == OK && !has_values && asks_values(plan->question))
        program->status = BAD_INPUT(program->context, "this game has no nim-values, only outcomes");
    if (program->status == OK && plan->is_sum && syntax->kind == GAME_HISTORY)
        program->status = BAD_INPUT(program->context, "a rule with history can't be part of a sum");
}

void describe_plan(Program *program, const Plan *plan) {
    static const char *const flags[] = {"has_table",       "has_search", "has_period",
                                        "has_fixed_takes", "one_loses",  "has_list",
                                        "is_misere_nim",   "has_games",  "has_digits"};
    Filler *const filler = &program->filler;
    const Syntax *const syntax = plan->syntax;
    const ArrowRule *const arrows = program->game->syntax->arrows;
    for (size_t i = 0; i < COUNT_OF(flags); i++)
        set_flag(filler, flags[i], false);
    set_flag(filler, "by_lines", !plan->layout);
    set_flag(filler, "skips", plan->layout && plan->layout->skips);
    set_flag(filler, "misere", program->game->convention == CONVENTION_MISERE);
    set_flag(filler, "finds_values", asks_values(plan->question));
    set_flag(filler, "finds_lengths", plan->slots >> SLOT_LENGTH & 1);
    set_flag(filler, "all_moves", plan->win_slots & NEEDS_ALL_MOVES);
    set_string(filler, "judge", asks_values(plan->question) ? "value" : "wins");
    set_flag(filler, "is_joined", plan->is_joined);
    set_flag(filler, "of_tuples", is_of_tuples(syntax));
    set_flag(filler, "has_splits", syntax_splits(syntax));
    set_flag(filler, "has_history", syntax->kind == GAME_HISTORY);
    set_flag(filler, "reads_last", syntax->reads_last);
    set_flag(filler, "reads_turn", syntax->reads_turn);
    set_string(filler, "opening_last", plan->layout && plan->layout->last_move ? "last" : "0");
    set_word(filler, "game_size",
             is_of_tuples(syntax) ? max_word(piles_needed(syntax), plan->piles_in_part) : 1);
    set_flag(filler, "as_amount", plan->form == TAKEAWAY_AS_AMOUNT);
    set_flag(filler, "as_parts", plan->form == TAKEAWAY_AS_PARTS);
    set_flag(filler, "takes_both",
             arrows && arrows->name == NAMED_WYTHOFF && plan->form == TAKEAWAY_AS_AMOUNT && !plan->is_sum);
    if (plan->is_joined && is_of_tuples(syntax) && !piles_needed(syntax) && !plan->piles_in_part)
        DECLINE(program, "a program can't search a sum of games that have any number of piles");
}

static void write_file(Program *program, const Plan *plan, Text *source) {
    Filler *const filler = &program->filler;
    const char *const limit = program->is_python || plan->holding == HOLDS_DIGITS ? ""
                              : plan->period
                                  ? " A pile may have any length, and other numbers may be up to 10^18."
                                  : " Numbers may be up to 10^18.";
    write_reading(program, plan);
    set_comment(program, "game", plan->texts->name ? plan->texts->name : "", false);
    set_comment(program, "about",
                formatted(program,
                          "%s%s At input that it can't answer, the program stops with exit status 1.",
                          plan->about, limit),
                true);
    set_string(filler, "stuck", wins_or_loses(program->game->convention == CONVENTION_MISERE));
    if (hole(filler, "helpers")->length + hole(filler, "code")->length > MOST_PROGRAM_BYTES + 3000)
        DECLINE(program, "the program would be too long for a judge");
    if (program_status(program) == OK)
        fill(filler, "whole_program", source);
}

/* A method that declines gives way to the next, and the last one's reason is given. */
Status write_whole_program(Context *context, const ProgramGame *game, takeaway_language language,
                           const takeaway_program *texts, const Layout *layout, Text *source) {
    Status status = TAKEAWAY_UNDECIDED;
    for (size_t i = 0; status == TAKEAWAY_UNDECIDED && i < COUNT_OF(methods); i++) {
        Program program;
        Plan plan = {texts, .layout = layout};
        program_open(&program, context, game, language);
        start_plan(&program, &plan);
        if (program.status == OK)
            describe_plan(&program, &plan);
        const bool applies = program.status == OK && methods[i](&program, &plan);
        if (applies && program.status == OK)
            write_file(&program, &plan, source);
        status = program_status(&program) != OK || applies ? program.status : TAKEAWAY_UNDECIDED;
        program_close(&program);
    }
    return status;
}
