/* Take a or b, a < b: with r = n mod (a + b), the nim-value is r / a mod 2, but 2 if that is 0 and r >= b. */
#include "methods/closed/closed.h"

static Status value(PileStrategy *self, mpz_srcptr pile, mpz_ptr result) {
    take_remainder(result, pile, self->period);
    const bool past_b = mpz_cmp(result, self->rule->shape.greatest) >= 0;
    take_quotient(result, result, self->rule->shape.least);
    mpz_set_ui(result, mpz_odd_p(result) ? 1 : past_b ? 2 : 0);
    return OK;
}

static Status count_losing(PileStrategy *self, mpz_srcptr end, mpz_ptr count) {
    INTEGER(stride);
    mpz_mul_2exp(stride, self->rule->shape.least, 1);
    count_striped(count, end, self->period, self->rule->shape.greatest, stride, self->rule->shape.least);
    return OK;
}

const PileMethod pair_method = {
    .name = "pair",
    PERIODIC_FORM(SHAPE_PAIR),
    .value = value,
    .next_move = walk_moves,
    .count_losing = count_losing,
};
