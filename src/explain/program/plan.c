#include "explain/program/plan.h"

#include "analysis/legal.h"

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

void start_plan(Program *program, ProgramPlan *plan) {
    const ProgramGame *const game = program->game;
    const Layout *const layout = plan->layout;
    /* Square brackets leave out a pile that becomes empty, which the plain rule keeps. */
    const bool is_plain =
        game->rule && game->rule->syntax->kind == GAME_SUBTRACTION && !syntax_splits(game->syntax);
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

void describe_plan(Program *program, const ProgramPlan *plan) {
    static const char *const flags[] = {"has_table",  "has_search", "has_period",    "has_fixed_takes",
                                        "one_loses",  "has_list",   "is_misere_nim", "has_games",
                                        "has_digits", "has_terms"};
    Filler *const filler = &program->filler;
    const Syntax *const syntax = plan->syntax;
    const ArrowRule *const arrows = program->game->syntax->arrows;
    for (size_t i = 0; i < COUNT_OF(flags); i++)
        set_flag(filler, flags[i], false);
    set_string(filler, "most_split", "");
    set_flag(filler, "needs_only_parity", !plan->is_joined && !plan_needs_move(plan));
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
