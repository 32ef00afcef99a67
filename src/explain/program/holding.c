/* The functions that hold a position, and that find its winning moves. */
#include "base/bits.h"
#include "explain/program/moves.h"
#include "explain/program/notation.h"
#include "explain/program/plan.h"
#include "rule/turns.h"

static bool is_saved(const Layout *layout, size_t index) {
    return layout->fields[index].is_needed && layout->fields[index].parent == layout->pile_group;
}

static void write_for_saved(Program *program, const Layout *layout, const char *name, const char *of_number,
                            const char *of_list) {
    start_body(program, name);
    for (size_t index = 1; index < layout->count; index++)
        if (is_saved(layout, index))
            SAY(program, layout->fields[index].repeats ? of_list : of_number, layout->fields[index].name);
}

/* In a sum, each game may have parameters of its own. They are kept, to be set again later. */
static void write_saving(Program *program, const ProgramPlan *plan) {
    const Layout *const layout = plan->layout;
    Text *const names = emptied_hole(&program->filler, "saved_names");
    const bool is_read_later = layout && plan->is_sum && (plan_needs_move(plan) || plan->is_joined);
    for (size_t index = 1; is_read_later && index < layout->count; index++)
        if (is_saved(layout, index))
            text_add(names, names->length ? " %s," : "%s,", layout->fields[index].name);
    set_flag(&program->filler, "saves", names->length);
    if (!is_read_later || !names->length)
        return;
    if (plan->is_joined && syntax_splits(plan->syntax))
        DECLINE(program, "a program can't search a sum whose piles split, and have parameters of their own");
    write_for_saved(program, layout, "saving", "save_number", "save_list");
    write_for_saved(program, layout, "loading", "recall_number", "recall_list");
    SAY(program, plan->is_joined ? "forget_takes" : "forget");
    add_functions(program, "saved_parameters");
}

static bool mixes_turn_with_input(const Program *program, const Expr *tree) {
    bool mixes = false;
    for (uint64_t rest = expr_reads_parameter(tree, ARGUMENT_TURN) ? program->game->varying : 0; rest;
         rest &= rest - 1)
        mixes = mixes || expr_reads_parameter(tree, lowest_bit(rest));
    return mixes;
}

static bool items_mix_turn_with_input(const Program *program, const Item *items, size_t count) {
    bool mixes = false;
    for (const Item *item = items; !mixes && count && item < items + count; item++)
        mixes = item->nest || mixes_turn_with_input(program, item->first) ||
                mixes_turn_with_input(program, item->second) ||
                mixes_turn_with_input(program, item->condition) ||
                items_mix_turn_with_input(program, item->sources, item->source_count);
    return mixes;
}

/* A state needn't count the turns past their first cycle, if the input has no say in that. */
static void set_turn_cycle(Program *program, const Syntax *syntax) {
    TurnCycle turns = {0, 0};
    bool is_known = syntax->reads_turn;
    for (const ClauseSyntax *clause = syntax->clauses;
         is_known && clause < syntax->clauses + syntax->clause_count; clause++)
        is_known = !mixes_turn_with_input(program, clause->condition) &&
                   !items_mix_turn_with_input(program, clause->items, clause->count);
    if (is_known && program->status == OK)
        program->status = find_turn_cycle(
            program->context, (Definition){syntax, .arguments = program->leaves.arguments}, &turns);
    set_flag(&program->filler, "turns_repeat", turns.cycle);
    set_word(&program->filler, "turn_floor", turns.floor);
    set_word(&program->filler, "turn_end", turns.floor + turns.cycle);
}

void join_games(Program *program, const ProgramPlan *plan, bool makes_moves) {
    set_turn_cycle(program, plan->syntax);
    set_string(&program->filler, "recall", SPELL(program, "recall_history"));
    write_saving(program, plan);
    if (makes_moves)
        add_functions(program, "following");
}

static void write_position(Program *program, const ProgramPlan *plan) {
    Filler *const filler = &program->filler;
    const bool has_games = plan->holding == HOLDS_GAMES;
    set_flag(filler, "has_list", true);
    set_flag(filler, "has_games", has_games);
    set_flag(filler, "needs_after",
             has_games || plan->slots >> SLOT_POSITION & 1 || plan->numbers_piles ||
                 (!plan->texts->win && plan->form != TAKEAWAY_AS_AMOUNT));
    if (!plan->is_joined)
        write_saving(program, plan);
    add_functions(program, "position");
    if (plan_needs_move(plan))
        add_functions(program, has_games ? "winning_moves" : "winning_takes");
    if (!plan->texts->win)
        add_functions(program, "usual_move");
}

void hold_games(Program *program, ProgramPlan *plan) {
    plan->holding = HOLDS_GAMES;
    plan->period = NULL;
    plan->tries_moves = plan_needs_move(plan) && !program->has_moves;
    if (plan->tries_moves)
        write_moves(program, plan->syntax);
    write_position(program, plan);
}

void hold_piles(Program *program, ProgramPlan *plan) {
    if (plan_needs_move(plan) && plan->syntax->kind != GAME_SUBTRACTION && !plan->next_take) {
        add_functions(program, "score_of_pile");
        hold_games(program, plan);
        return;
    }
    const bool is_one = !plan->has_several_games && !plan->numbers_piles &&
                        !(plan->slots & (NEEDS_ALL_MOVES | 1 << SLOT_POSITION)) &&
                        !is_of_tuples(program->game->syntax);
    plan->holding = is_one ? HOLDS_PILE : HOLDS_PILES;
    if (!is_one || program->game->convention == CONVENTION_MISERE)
        plan->winning_take = NULL;
    const bool needs_whole_piles = plan->slots & (NEEDS_PILE_SIZE | NEEDS_ALL_MOVES | 1 << SLOT_N) ||
                                   plan->numbers_piles || plan->computes_with_pile;
    if (program->is_python || needs_whole_piles ||
        (!is_one && plan->layout && plan->layout->has_late_parameter))
        plan->period = NULL;
    if (is_one ? plan_reads_take(program, plan) && !plan->winning_take : plan_needs_move(plan)) {
        plan->tries_moves = !plan->take_to && !plan->next_take && !program->has_takes;
        if (plan->take_to)
            set_string(&program->filler, "formula", code_of(program, plan->take_to));
        else if (!plan->next_take)
            write_takes(program, plan->syntax);
        add_functions(program, plan->next_take ? plan->next_take
                               : plan->take_to ? "take_by_formula"
                                               : "take_by_trial");
    }
    if (!is_one)
        write_position(program, plan);
}
