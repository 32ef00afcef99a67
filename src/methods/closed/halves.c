/* Take at most half: the nim-value is n with its trailing ones and the zero before them shifted out. */
#include "methods/closed/closed.h"

static Status value(PileStrategy *self, mpz_srcptr pile, mpz_ptr result) {
    (void)self;
    mpz_fdiv_q_2exp(result, pile, mpz_scan0(pile, 0) + 1);
    return OK;
}

/* The piles of value t are (2t + 1) * 2^j - 1. Each is more than twice the last, so only one can be
 * in reach. */
static Status next_move(PileStrategy *self, mpz_srcptr pile, mpz_srcptr target, Move *move, bool *found) {
    (void)self;
    INTEGER(left);
    INTEGER(amount);
    mpz_mul_2exp(left, target, 1);
    mpz_add_ui(left, left, 1);
    mpz_fdiv_q(amount, pile, left);
    *found = mpz_sgn(amount) > 0;
    if (!*found)
        return OK;
    mpz_mul_2exp(left, left, mpz_sizeinbase(amount, 2) - 1);
    mpz_sub_ui(left, left, 1);
    mpz_sub(amount, pile, left);
    *found = mpz_cmp(amount, left) <= 0 && mpz_cmp(amount, move->take) >= 0;
    mpz_swap(move->take, amount);
    return OK;
}

static Status count_losing(PileStrategy *self, mpz_srcptr end, mpz_ptr count) {
    (void)self;
    mpz_set_ui(count, mpz_sgn(end) ? mpz_sizeinbase(end, 2) : 0);
    return OK;
}

const PileMethod halves_method = {
    .name = "halves",
    CLOSED_FORM(SHAPE_HALVES),
    .value = value,
    .next_move = next_move,
    .count_losing = count_losing,
};
