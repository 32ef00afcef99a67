/* Take 1, 2 or k: the nim-value is n mod 3, unless 3 divides k; then, with r = n mod (k + 1), it is r mod 3,
 * but 3 if r = k. */
#include "methods/closed/closed.h"

static Status value(PileStrategy *self, mpz_srcptr pile, mpz_ptr result) {
    take_remainder(result, pile, self->period);
    mpz_set_ui(result, compare(result, self->rule->shape.greatest) == 0 ? 3 : remainder_by(result, 3));
    return OK;
}

static Status count_losing(PileStrategy *self, mpz_srcptr end, mpz_ptr count) {
    count_striped(count, end, self->period, self->rule->shape.greatest, WORD(3), WORD(1));
    return OK;
}

const PileMethod one_two_k_method = {
    .name = "1,2,k",
    PERIODIC_FORM(SHAPE_ONE_TWO_K),
    .value = value,
    .next_move = walk_moves,
    .count_losing = count_losing,
};
