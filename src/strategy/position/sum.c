/* Several piles, by their nim-values: in normal play always, and in misère play with a fixed move set. */
#include "base/budget.h"
#include "strategy/position/position.h"

Status position_add_values(Position *position) {
    const Piles *const piles = &position->board.piles;
    SumAnswer *const sum = &position->sum;
    PileStrategy *strategy;
    TRY(solver_strategy(position->solver, NIM_VALUES, &strategy));
    uint64_t word_sum = 0;
    sum->large_values = 0;
    mpz_set_ui(sum->nim_sum, 0);
    for (size_t i = 0; i < piles->count; i++) {
        mpz_srcptr pile = PILE(piles, i);
        TRY(strategy_value(strategy, pile, sum->pile_value));
        sum->large_values += clamp_to_word(sum->pile_value, 2) > 1;
        if (mpz_size(sum->pile_value) > 1)
            mpz_xor(sum->nim_sum, sum->nim_sum, sum->pile_value);
        else
            word_sum ^= mpz_getlimbn(sum->pile_value, 0);
        TRY(budget_spend(position->solver->context, 4 + STEPS_PER_PILE_LIMB * mpz_size(pile), i,
                         piles->count));
    }
    mpz_xor(sum->nim_sum, sum->nim_sum, WORD(word_sum));
    return OK;
}

static Status solve(Position *position, bool *applies) {
    *applies = true;
    TRY(solver_strategy(position->solver, NIM_VALUES, &position->strategy));
    TRY(position_add_values(position));
    position->first_wins =
        !equals_word(position->sum.nim_sum, position_is_misere(position) && !position->sum.large_values);
    return OK;
}

/* The pile must be brought to the XOR of the others; in misère play, if none of those exceeds 1, to its
 * opposite. */
static Status next_move(Position *position, size_t pile, Move *move, bool *found) {
    PileStrategy *const strategy = position->strategy;
    mpz_srcptr size = PILE(&position->board.piles, pile);
    mpz_ptr target = position->sum.pile_value;
    TRY(strategy_value(strategy, size, target));
    const bool others_are_small = position->sum.large_values == (mpz_cmp_ui(target, 1) > 0);
    mpz_xor(target, target, position->sum.nim_sum);
    if (position_is_misere(position) && others_are_small)
        mpz_combit(target, 0);
    return strategy->method->next_move(strategy, size, target, move, found);
}

const PositionMethod sum_method = {ANSWER_SUM, PILE_SHAPES, IN_NORMAL_PLAY, solve, next_move};
const PositionMethod misere_sum_method = {ANSWER_SUM, FIXED_SHAPES, IN_MISERE_PLAY, solve, next_move};
