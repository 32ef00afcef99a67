/* Take a to b: the nim-value is (n mod (a + b)) / a. */
#include "methods/closed/closed.h"

static Status value(PileStrategy *self, mpz_srcptr pile, mpz_ptr result) {
    take_remainder(result, pile, self->period);
    take_quotient(result, result, self->rule->shape.least);
    return OK;
}

/* As below, where the period and the pile are words. False if no pile so far has the value. */
static bool last_word_with_value(uint64_t period, uint64_t width, uint64_t target, uint64_t *pile) {
    const DoubleWord start = (DoubleWord)target * width;
    if (start >= period || start > *pile)
        return false;
    const uint64_t into = (*pile - (uint64_t)start) % period;
    *pile -= into - min_word(into, min_word(width, period - (uint64_t)start) - 1);
    return true;
}

static Status last_with_value(PileStrategy *self, mpz_srcptr least, mpz_srcptr target, mpz_ptr pile,
                              bool *found) {
    if (mpz_size(self->period) == 1 && mpz_size(pile) <= 1) {
        uint64_t word = mpz_get_ui(pile);
        *found = last_word_with_value(mpz_get_ui(self->period), mpz_get_ui(self->rule->shape.least),
                                      clamp_to_word(target, UINT64_MAX), &word) &&
                 mpz_cmp_ui(least, word) <= 0;
        mpz_set_ui(pile, word);
        return OK;
    }
    INTEGER(start);
    INTEGER(into);
    INTEGER(width);
    mpz_mul(start, target, self->rule->shape.least);
    mpz_sub(width, self->period, start);
    lower_to(width, self->rule->shape.least);
    /* How far the pile is past the last start of the target's block, and so past that block's end. */
    mpz_sub(into, pile, start);
    mpz_fdiv_r(into, into, self->period);
    mpz_sub(into, into, width);
    mpz_add_ui(into, into, 1);
    if (mpz_sgn(into) > 0)
        mpz_sub(pile, pile, into);
    *found = mpz_sgn(width) > 0 && mpz_cmp(pile, least) >= 0;
    return OK;
}

static Status count_losing(PileStrategy *self, mpz_srcptr end, mpz_ptr count) {
    count_striped(count, end, self->period, self->rule->shape.least, self->rule->shape.least,
                  self->rule->shape.least);
    return OK;
}

const PileMethod range_method = {
    .name = "range",
    PERIODIC_FORM(SHAPE_RANGE),
    .value = value,
    .next_move = walk_moves,
    .last_with_value = last_with_value,
    .count_losing = count_losing,
};
