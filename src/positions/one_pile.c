/* One pile, beside any number of empty ones. */
#include "base/budget.h"
#include "positions/position.h"

bool is_one_pile(const Piles *piles, size_t *index) {
    size_t filled = 0;
    *index = 0;
    for (size_t i = 0; i < piles->count && filled < 2; i++)
        if (piles->entries[i]) {
            filled++;
            *index = i;
        }
    return filled < 2;
}

static Status solve(Position *position, bool *applies) {
    const Piles *const piles = &position->board.piles;
    OnePileAnswer *const answer = &position->one_pile;
    *applies = is_one_pile(piles, &answer->index) && piles->count && !position_is_mixed(position);
    if (!*applies)
        return OK;
    mpz_srcptr pile = PILE(piles, answer->index);
    TRY(solver_strategy(position->solver, outcomes_under(position->convention), &position->strategy));
    PileStrategy *const strategy = position->strategy;
    TRY(strategy->method->value_after
            ? strategy->method->value_after(strategy, board_history(&position->board), pile, answer->value)
            : strategy_value(strategy, pile, answer->value));
    budget_count(position->context, STEPS_PER_PILE_LIMB * mpz_size(pile));
    position->first_wins = mpz_sgn(answer->value) != 0;
    return OK;
}

static Status next_move(Position *position, size_t pile, Move *move, bool *found) {
    PileStrategy *const strategy = position->strategy;
    *found = false;
    if (pile != position->one_pile.index)
        return OK;
    mpz_srcptr size = PILE(&position->board.piles, pile);
    return strategy->method->next_move_after
               ? strategy->method->next_move_after(strategy, board_history(&position->board), size, move,
                                                   found)
               : strategy->method->next_move(strategy, size, WORD(0), move, found);
}

const PositionMethod one_pile_method = {
    ANSWER_ONE_PILE, PILE_SHAPES | HISTORY_SHAPES, IN_NORMAL_PLAY | IN_MISERE_PLAY, solve, next_move, NULL};
