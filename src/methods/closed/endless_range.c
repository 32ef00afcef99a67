/* Take a or more, which for a = 1 is Nim: the nim-value is n / a. */
#include "methods/closed/closed.h"

static Status value(PileStrategy *self, mpz_srcptr pile, mpz_ptr result) {
    if (equals_word(self->rule->shape.least, 1))
        mpz_set(result, pile);
    else
        mpz_tdiv_q(result, pile, self->rule->shape.least);
    return OK;
}

static Status last_with_value(PileStrategy *self, mpz_srcptr least, mpz_srcptr target, mpz_ptr pile,
                              bool *found) {
    INTEGER(edge);
    mpz_mul(edge, target, self->rule->shape.least);
    *found = mpz_cmp(pile, edge) >= 0;
    mpz_add(edge, edge, self->rule->shape.least);
    mpz_sub_ui(edge, edge, 1);
    lower_to(pile, edge);
    *found = *found && mpz_cmp(pile, least) >= 0;
    return OK;
}

static Status count_losing(PileStrategy *self, mpz_srcptr end, mpz_ptr count) {
    mpz_set(count, end);
    lower_to(count, self->rule->shape.least);
    return OK;
}

const PileMethod endless_range_method = {
    .name = "endless range",
    CLOSED_FORM(SHAPE_ENDLESS_RANGE),
    .value = value,
    .next_move = walk_moves,
    .last_with_value = last_with_value,
    .count_losing = count_losing,
};
