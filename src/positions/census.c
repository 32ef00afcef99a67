#include "positions/census.h"

#include <math.h>

#include "base/budget.h"
#include "positions/position.h"

/* Misère play differs where no value exceeds 1: there an XOR of 1 loses, in place of 0. */
static Status count_by_values(const Census *census, mpz_srcptr total, ValueCounts *counts, mpz_ptr losing) {
    TRY(count_range_by_value(census->solver, census->first, census->last, counts));
    TRY(count_zero_sums(counts, census->choice, total, losing));
    if (census->convention == CONVENTION_NORMAL)
        return OK;
    INTEGER(small);
    INTEGER(ones);
    INTEGER(surplus);
    count_at(counts, 0, small);
    count_at(counts, 1, ones);
    mpz_sub(surplus, small, ones);
    mpz_add(small, small, ones);
    TRY(signed_choices(counts->context, census->choice, small, surplus, ones));
    mpz_sub(losing, losing, ones);
    return OK;
}

/* How many orders the piles have. Equal ones stand together. */
static void count_orders(const uint32_t *offsets, uint64_t count, mpz_ptr orders) {
    mpz_set_ui(orders, 1);
    for (uint64_t i = 0, equal = 0; i < count; i++) {
        equal = i && offsets[i] == offsets[i - 1] ? equal + 1 : 1;
        mpz_mul_ui(orders, orders, i + 1);
        mpz_divexact_ui(orders, orders, equal);
    }
}

/* From the largest piles down, so that a hopeless range is refused at once. `offsets` start at 0, and never
 * fall. */
static Status solve_each(const Census *census, uint64_t total, uint64_t positions, Position *position,
                         uint32_t *offsets, mpz_ptr losing) {
    const uint64_t count = census->choice.piles;
    Piles *const piles = &position->board.piles;
    INTEGER(number);
    mpz_set_ui(losing, 0);
    for (uint64_t done = 0; done < positions; done++) {
        piles_empty(position->context, piles);
        for (uint64_t i = 0; i < count; i++) {
            mpz_sub_ui(number, census->last, offsets[i]);
            TRY(piles_insert(position->context, piles, i, number));
        }
        TRY(position_solve(position));
        mpz_set_ui(number, !position->first_wins);
        if (!position->first_wins && !census->choice.is_unordered)
            count_orders(offsets, count, number);
        mpz_add(losing, losing, number);
        uint64_t place = count - 1;
        while (place && offsets[place] == total - 1)
            place--;
        for (const uint32_t offset = offsets[place] + 1; place < count; place++)
            offsets[place] = offset;
        TRY(budget_spend(position->context, 64 * count, done, positions));
    }
    return OK;
}

/* The order of the piles doesn't matter in this game. */
static Status count_by_solving(const Census *census, mpz_srcptr total, mpz_ptr losing) {
    Context *const context = census->solver->context;
    INTEGER(positions);
    TRY(signed_choices(context, (Choice){census->choice.piles, true}, total, total, positions));
    if (!mpz_fits_uint_p(positions))
        return UNDECIDED(
            context,
            "these piles have no nim-values to count by, and the positions are too many to solve one by one");
    uint32_t *offsets = NULL;
    TRY(ALLOCATE(context, offsets, census->choice.piles));
    Position position;
    position_init(&position, context, census->convention);
    position.solver = census->solver;
    const Status status =
        solve_each(census, mpz_get_ui(total), mpz_get_ui(positions), &position, offsets, losing);
    position_free(&position);
    release(context, offsets);
    return status;
}

bool census_is_by_values(const Census *census) {
    return rule_is_among(&census->solver->rule, census->convention == CONVENTION_NORMAL
                                                    ? PILE_SHAPES | SHAPES(SHAPE_PILE_ARROWS)
                                                    : FIXED_SHAPES);
}

Status take_census(const Census *census, mpz_ptr losing, mpz_ptr winning) {
    Context *const context = census->solver->context;
    INTEGER(total);
    mpz_sub(total, census->last, census->first);
    mpz_add_ui(total, total, 1);
    if ((double)census->choice.piles * integer_log2(total) > (double)MAX_DIGITS * log2(10))
        return too_many_digits(context);
    ValueCounts counts = {.context = context};
    const Status status = census_is_by_values(census) ? count_by_values(census, total, &counts, losing)
                                                      : count_by_solving(census, total, losing);
    value_counts_free(&counts);
    TRY(status);
    TRY(signed_choices(context, census->choice, total, total, winning));
    mpz_sub(winning, winning, losing);
    return OK;
}
