/* Take a divisor other than the pile: the nim-value is the number of trailing zero bits, and 0 at 0. */
#include "base/divisors.h"
#include "methods/closed/closed.h"

static uint64_t trailing_zeros(mpz_srcptr pile) {
    return mpz_sgn(pile) ? mpz_scan1(pile, 0) : 0;
}

static Status value(PileStrategy *self, mpz_srcptr pile, mpz_ptr result) {
    (void)self;
    mpz_set_ui(result, trailing_zeros(pile));
    return OK;
}

typedef struct {
    mpz_srcptr odd_part;
    uint64_t gain; /* of trailing zeros; 0 for a move that lowers the value */
} Wanted;

static bool gives_target(const void *data, mpz_srcptr divisor) {
    const Wanted *const wanted = data;
    INTEGER(left);
    mpz_sub(left, wanted->odd_part, divisor);
    return !wanted->gain || trailing_zeros(left) == wanted->gain;
}

/* A divisor with t trailing zeros, fewer than the pile's, leaves value t. One with as many raises
 * the value. */
static Status next_move(PileStrategy *self, mpz_srcptr pile, mpz_srcptr target, Move *move, bool *found) {
    const uint64_t zeros = trailing_zeros(pile);
    const uint64_t goal = clamp_to_word(target, UINT64_MAX);
    *found = false;
    if (goal == zeros || goal >= mpz_sizeinbase(pile, 2))
        return OK;
    const uint64_t shift = min_word(goal, zeros);
    INTEGER(odd_part);
    mpz_fdiv_q_2exp(odd_part, pile, zeros);
    mpz_cdiv_q_2exp(move->take, move->take, shift);
    TRY(next_divisor(self->context, odd_part, gives_target, &(Wanted){odd_part, goal - shift}, move->take,
                     found));
    mpz_mul_2exp(move->take, move->take, shift);
    return OK;
}

static Status count_losing(PileStrategy *self, mpz_srcptr end, mpz_ptr count) {
    (void)self;
    mpz_fdiv_q_2exp(count, end, 1);
    mpz_add_ui(count, count, mpz_sgn(end) > 0);
    return OK;
}

const PileMethod proper_divisors_method = {
    .name = "proper divisors",
    CLOSED_FORM(SHAPE_PROPER_DIVISORS),
    .value = value,
    .next_move = next_move,
    .count_losing = count_losing,
};
