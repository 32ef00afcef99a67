/* One pile, beside any number of empty ones. */
#include "base/budget.h"
#include "strategy/position/position.h"

static Status solve(Position *position, bool *applies) {
    const Piles *const piles = &position->board.piles;
    OnePileAnswer *const answer = &position->one_pile;
    size_t filled = 0;
    answer->index = 0;
    for (size_t i = 0; i < piles->count && filled < 2; i++)
        if (piles->entries[i]) {
            filled++;
            answer->index = i;
        }
    *applies = piles->count && filled < 2;
    if (!*applies)
        return OK;
    mpz_srcptr pile = PILE(piles, answer->index);
    TRY(solver_strategy(position->solver, outcomes_under(position->convention), &position->strategy));
    TRY(strategy_value(position->strategy, pile, answer->value));
    budget_count(position->solver->context, STEPS_PER_PILE_LIMB * mpz_size(pile));
    position->first_wins = mpz_sgn(answer->value) != 0;
    return OK;
}

static Status next_move(Position *position, size_t pile, Move *move, bool *found) {
    PileStrategy *const strategy = position->strategy;
    *found = false;
    return pile == position->one_pile.index
               ? strategy->method->next_move(strategy, PILE(&position->board.piles, pile), WORD(0), move,
                                             found)
               : OK;
}

const PositionMethod one_pile_method = {ANSWER_ONE_PILE, PILE_SHAPES, IN_NORMAL_PLAY | IN_MISERE_PLAY, solve,
                                        next_move};
