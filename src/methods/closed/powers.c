/* Take a power of B. For odd B the nim-value is n mod 2. For even B, with r = n mod (B + 1), it is r mod 2,
 * but 2 if r = B. */
#include "methods/closed/closed.h"

static Status value(PileStrategy *self, mpz_srcptr pile, mpz_ptr result) {
    take_remainder(result, pile, self->period);
    mpz_set_ui(result, compare(result, self->rule->shape.base) == 0 ? 2 : mpz_odd_p(result) ? 1 : 0);
    return OK;
}

/* Powers alternate between 1 and -1 mod the period, so if two in a row fail, all do. */
static Status next_move(PileStrategy *self, mpz_srcptr pile, mpz_srcptr target, Move *move, bool *found) {
    bool finished;
    return walk_some_moves(self, pile, target, 2, move, found, &finished);
}

static Status count_losing(PileStrategy *self, mpz_srcptr end, mpz_ptr count) {
    count_striped(count, end, self->period, self->rule->shape.base, WORD(2), WORD(1));
    return OK;
}

const PileMethod powers_method = {
    .name = "powers",
    PERIODIC_FORM(SHAPE_POWERS),
    .value = value,
    .next_move = next_move,
    .count_losing = count_losing,
};
