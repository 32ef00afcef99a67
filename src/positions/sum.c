/* Several piles, by their nim-values: in normal play always, and in misère play with fixed move sets. */
#include "base/budget.h"
#include "positions/position.h"

static inline void assign_xor(mpz_ptr value, mpz_srcptr other) {
    if (is_word(value) && is_word(other))
        assign_word(value, mpz_get_ui(value) ^ mpz_get_ui(other));
    else
        mpz_xor(value, value, other);
}

Status position_values_at(Position *position, size_t index, PileStrategy **strategy) {
    TRY(position_turn_to(position, index));
    return solver_strategy(position->solver, NIM_VALUES, strategy);
}

Status value_of_game(Position *position, size_t pile, size_t *end) {
    SumAnswer *const sum = &position->sum;
    Basis basis = BASIS_CLOSED_FORM;
    TupleSolver *tuples;
    TRY(position_enter_game(position, pile, end));
    if (rule_has_arrows(&position->solver->rule)) {
        TRY(position_tuples(position, &tuples));
        TRY(tuples_value(tuples, MEASURE_NIM_VALUE, &position->game_piles, sum->pile_value, &basis));
    } else {
        PileStrategy *strategy;
        TRY(solver_strategy(position->solver, NIM_VALUES, &strategy));
        TRY(strategy_value(strategy, PILE(&position->board.piles, pile), sum->pile_value));
        basis = strategy_basis(strategy);
    }
    sum->basis = plainer_basis(sum->basis, basis);
    return OK;
}

Status position_add_values(Position *position) {
    const bool is_uniform = !position_is_mixed(position) && !position_has_arrows(position);
    const Piles *const piles = &position->board.piles;
    SumAnswer *const sum = &position->sum;
    PileStrategy *strategy = NULL;
    if (is_uniform)
        TRY(solver_strategy(position->solver, NIM_VALUES, &strategy));
    uint64_t word_sum = 0;
    sum->basis = BASIS_CLOSED_FORM;
    sum->large_values = 0;
    assign_word(sum->nim_sum, 0);
    for (size_t i = 0, end; i < piles->count; i = end) {
        mpz_srcptr pile = PILE(piles, i);
        end = i + 1;
        TRY(is_uniform ? strategy_value(strategy, pile, sum->pile_value) : value_of_game(position, i, &end));
        sum->large_values += clamp_to_word(sum->pile_value, 2) > 1;
        if (mpz_size(sum->pile_value) > 1)
            mpz_xor(sum->nim_sum, sum->nim_sum, sum->pile_value);
        else
            word_sum ^= mpz_getlimbn(sum->pile_value, 0);
        TRY(budget_spend(position->context, 4 + STEPS_PER_PILE_LIMB * mpz_size(pile), i, piles->count));
    }
    assign_xor(sum->nim_sum, WORD(word_sum));
    return OK;
}

/* Where play may not end, a game may have no nim-value; a search can still find a win that can be forced. */
static Status solve(Position *position, bool *applies) {
    if (!position_is_mixed(position) && !position_has_arrows(position))
        TRY(solver_strategy(position->solver, NIM_VALUES, &position->strategy));
    const Attempt attempt = attempt_begin(position->context, NO_STEP_LIMIT);
    const Status status = position_add_values(position);
    TRY(attempt_end(position->context, attempt, status, applies));
    TRY(position->may_add ? OK : status);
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
    const bool others_are_small = position->sum.large_values == (clamp_to_word(target, 2) > 1);
    assign_xor(target, position->sum.nim_sum);
    if (position_is_misere(position) && others_are_small)
        mpz_combit(target, 0);
    return strategy->method->next_move(strategy, size, target, move, found);
}

static Status next_key(Position *position, KeyCursor *cursor, bool *found) {
    mpz_ptr target = position->sum.pile_value;
    TupleSolver *tuples;
    TRY(position_tuples(position, &tuples));
    TRY(tuples_value(tuples, MEASURE_NIM_VALUE, &position->game_piles, target, &(Basis){BASIS_TABLE}));
    mpz_xor(target, target, position->sum.nim_sum);
    return tuples_next_move(tuples, MEASURE_NIM_VALUE, &position->game_piles, target, cursor, found);
}

const PositionMethod sum_method = {ANSWER_SUM, PILE_SHAPES | ARROW_SHAPES, IN_NORMAL_PLAY, solve, next_move,
                                   next_key};
const PositionMethod misere_sum_method = {ANSWER_SUM, FIXED_SHAPES, IN_MISERE_PLAY, solve, next_move, NULL};
