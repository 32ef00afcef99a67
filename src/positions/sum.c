/* Several piles, by their nim-values: in normal play always, and in misère play with fixed move sets. */
#include "base/budget.h"
#include "positions/position.h"

Status position_values_at(Position *position, size_t index, PileStrategy **strategy) {
    TRY(position_turn_to(position, index));
    return solver_strategy(position->solver, NIM_VALUES, strategy);
}

/* A sum is said to rest on the method that reaches least far. */
static Basis plainer(Basis one, Basis other) {
    static const uint8_t plainness[] = {[BASIS_CLOSED_FORM] = 0, [BASIS_RECURRENCE] = 0, [BASIS_PERIOD] = 1,
                                        [BASIS_FEW_LOSSES] = 1,  [BASIS_AUTOMATON] = 2,  [BASIS_RUNS] = 3,
                                        [BASIS_TABLE] = 3,       [BASIS_SPARSE] = 4,     [BASIS_SEARCH] = 4};
    return plainness[other] > plainness[one] ? other : one;
}

Status position_add_values(Position *position) {
    const bool is_mixed = position_is_mixed(position);
    const Piles *const piles = &position->board.piles;
    SumAnswer *const sum = &position->sum;
    PileStrategy *strategy;
    TRY(position_values_at(position, 0, &strategy));
    uint64_t word_sum = 0;
    sum->basis = BASIS_CLOSED_FORM;
    sum->large_values = 0;
    mpz_set_ui(sum->nim_sum, 0);
    for (size_t i = 0; i < piles->count; i++) {
        mpz_srcptr pile = PILE(piles, i);
        if (is_mixed)
            TRY(position_values_at(position, i, &strategy));
        TRY(strategy_value(strategy, pile, sum->pile_value));
        if (is_mixed)
            sum->basis = plainer(sum->basis, strategy_basis(strategy));
        sum->large_values += clamp_to_word(sum->pile_value, 2) > 1;
        if (mpz_size(sum->pile_value) > 1)
            mpz_xor(sum->nim_sum, sum->nim_sum, sum->pile_value);
        else
            word_sum ^= mpz_getlimbn(sum->pile_value, 0);
        TRY(budget_spend(position->context, 4 + STEPS_PER_PILE_LIMB * mpz_size(pile), i, piles->count));
    }
    mpz_xor(sum->nim_sum, sum->nim_sum, WORD(word_sum));
    return OK;
}

static Status solve(Position *position, bool *applies) {
    *applies = true;
    if (!position_is_mixed(position))
        TRY(solver_strategy(position->solver, NIM_VALUES, &position->strategy));
    TRY(position_add_values(position));
    position->first_wins =
        !equals_word(position->sum.nim_sum, position_is_misere(position) && !position->sum.large_values);
    return OK;
}

/* The pile must be brought to the XOR of the others; in misère play, if none of those exceeds 1, to its
 * opposite. */
static Status next_move(Position *position, size_t pile, Move *move, bool *found) {
    PileStrategy *strategy = position->strategy;
    if (position_is_mixed(position))
        TRY(position_values_at(position, pile, &strategy));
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
