/* Take a to b: the nim-value is (n mod (a + b)) / a. */
#include "strategy/pile/closed/closed.h"

static Status open(PileStrategy *self, bool *applies) {
    const Spans *const spans = fixed_spans(self);
    *applies = spans && spans->count == 1 && !spans_are_endless(spans);
    if (*applies) {
        self->a = spans->items[0].first;
        self->b = spans->items[0].last;
        mpz_add(self->modulus, self->a, self->b);
    }
    return OK;
}

static Status value(PileStrategy *self, mpz_srcptr pile, mpz_ptr result) {
    take_remainder(result, pile, self->modulus);
    mpz_tdiv_q(result, result, self->a);
    return OK;
}

static Status last_with_value(PileStrategy *self, mpz_srcptr least, mpz_srcptr target, mpz_ptr pile,
                              bool *found) {
    INTEGER(start);
    INTEGER(into);
    INTEGER(width);
    mpz_mul(start, target, self->a);
    mpz_sub(width, self->modulus, start);
    lower_to(width, self->a);
    /* How far the pile is past the last start of the target's block, and so past that block's end. */
    mpz_sub(into, pile, start);
    mpz_fdiv_r(into, into, self->modulus);
    mpz_sub(into, into, width);
    mpz_add_ui(into, into, 1);
    if (mpz_sgn(into) > 0)
        mpz_sub(pile, pile, into);
    *found = mpz_sgn(width) > 0 && mpz_cmp(pile, least) >= 0;
    return OK;
}

static Status count_losing(PileStrategy *self, mpz_srcptr end, mpz_ptr count) {
    count_striped(count, end, self->modulus, self->a, self->a, self->a);
    return OK;
}

static void formula(const PileStrategy *self, Sense sense, const char *n, Text *text) {
    text_add(text, "%s %% %Zd", n, self->modulus);
    if (!equals_word(self->a, 1))
        text_add(text, sense == SENSE_VALUES ? " / %Zd" : " < %Zd", self->a);
    else if (sense != SENSE_VALUES)
        text_add(text, " == 0");
}

static void explain(const PileStrategy *self, Sense sense, bool in_full, Text *text) {
    text_add(text, "The moves are a = %s to b = %s, so the nim-value is r / a, where r = n mod %s.",
             brief(self->a).text, brief(self->b).text, brief(self->modulus).text);
    if (!in_full)
        return;
    text_add(
        text,
        " Call a run of remainders with the same r / a a block. A block is at most a wide, and a move goes "
        "down by at least a and at most b, so it can neither stay in its block nor come round to it again. ");
    text_add(
        text,
        sense == SENSE_VALUES
            ? "For each v below r / a, taking r - v * a, or b if that is less, lands in block v."
            : "So no move joins two piles with r < a. From any other pile, taking r, or b if that is less, "
              "leaves one.");
}

const PileMethod range_method = {
    .name = "range",
    .open = open,
    .value = value,
    .next_move = walk_moves,
    .last_with_value = last_with_value,
    .count_losing = count_losing,
    .prove = prove_by_modulus,
    .formula = formula,
    .explain = explain,
};
