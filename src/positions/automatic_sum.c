#include "positions/automatic_sum.h"

#include "base/budget.h"
#include "positions/automata.h"

/* What a search spends on a position, in steps. */
enum { COST_TO_SEARCH = 64 };

/* `move` is NULL for the position itself. */
static Status wins_after(Position *position, ProvedAutomaton *automaton, size_t pile, const Move *move,
                         bool *wins) {
    const Syntax *const syntax = position->solver->rule.syntax;
    const Board *const board = &position->board;
    Integers *const places = &position->game_piles;
    position->game_start = SIZE_MAX;
    TRY(piles_copy_out(position->context, &board->piles, 0, board->piles.count, places));
    if (move)
        mpz_sub(places->items[pile], places->items[pile], move->take);
    if (syntax->reads_last)
        TRY(integers_push(position->context, places, move ? move->take : board->last));
    if (syntax->reads_turn) {
        TRY(integers_push(position->context, places, WORD(board->moves_made)));
        mpz_add_ui(places->items[places->count - 1], places->items[places->count - 1], move != NULL);
    }
    uint32_t value;
    TRY(proved_value(position->context, automaton, places, &value));
    *wins = value != 0;
    return OK;
}

static uint64_t cost_of_search(const Piles *piles) {
    double cost = COST_TO_SEARCH;
    for (size_t i = 0; i < piles->count; i++)
        cost *= (double)clamp_to_word(PILE(piles, i), UINT32_MAX) + 1;
    return cost < 0x1p62 ? (uint64_t)cost : UINT64_MAX;
}

static Status look_for_automaton(Position *position, uint64_t steps, ProvedAutomaton **automaton) {
    const Piles *const piles = &position->board.piles;
    position->game_start = SIZE_MAX;
    TRY(piles_copy_out(position->context, piles, 0, piles->count, &position->game_piles));
    return solver_automaton(position->solver, outcomes_under(position->convention), piles->count,
                            &position->game_piles, steps, automaton, &(const char *){NULL});
}

static Status solve(Position *position, bool *applies) {
    const Piles *const piles = &position->board.piles;
    const uint64_t steps = piles->count <= MOST_PLACES ? steps_before(cost_of_search(piles)) : 0;
    ProvedAutomaton *automaton = NULL;
    if (steps && !position->is_sample && !position_is_mixed(position))
        TRY(look_for_automaton(position, steps, &automaton));
    *applies = automaton != NULL;
    return *applies ? wins_after(position, automaton, 0, NULL, &position->first_wins) : OK;
}

Status automaton_of_solved_sum(Position *position, ProvedAutomaton **automaton) {
    TRY(look_for_automaton(position, steps_before(cost_of_search(&position->board.piles)), automaton));
    return *automaton
               ? OK
               : UNDECIDED(position->context, "the automaton that solved this position wasn't found again");
}

/* Each legal move is tried in turn. */
Status next_move_by_automaton(Position *position, ProvedAutomaton *automaton, size_t pile, Move *move,
                              bool *found) {
    const Rule *const rule = &position->solver->rule;
    mpz_srcptr size = PILE(&position->board.piles, pile);
    for (uint64_t tried = 0;; tried++, move_step_past(rule, move)) {
        bool wins = false;
        TRY(state_next_move(position->context, rule, size, board_history(&position->board), move, found));
        if (*found)
            TRY(wins_after(position, automaton, pile, move, &wins));
        if (!wins)
            return OK;
        TRY(budget_spend(position->context, COST_TO_SEARCH * (1 + mpz_size(size)), tried, NO_KNOWN_END));
    }
}

static Status next_move(Position *position, size_t pile, Move *move, bool *found) {
    ProvedAutomaton *automaton;
    TRY(automaton_of_solved_sum(position, &automaton));
    return next_move_by_automaton(position, automaton, pile, move, found);
}

const PositionMethod automatic_sum_method = {ANSWER_AUTOMATON, PILE_SHAPES | HISTORY_SHAPES,
                                             IN_NORMAL_PLAY | IN_MISERE_PLAY, solve, .next_move = next_move};
