/* Take a or b, a < b: with r = n mod (a + b), the nim-value is r / a mod 2, but 2 if that is 0 and r >= b. */
#include "strategy/pile/closed/closed.h"

static Status open(PileStrategy *self, bool *applies) {
    const Spans *const spans = fixed_spans(self);
    *applies =
        spans && spans->count == 2 && span_is_single(&spans->items[0]) && span_is_single(&spans->items[1]);
    if (!*applies)
        return OK;
    self->a = spans->items[0].first;
    self->b = spans->items[1].first;
    /* If b is an odd multiple of a, it acts as a does, and the period is 2a. */
    mpz_mul_2exp(self->modulus, self->a, 1);
    if (!mpz_congruent_p(self->b, self->a, self->modulus))
        mpz_add(self->modulus, self->a, self->b);
    return OK;
}

static Status value(PileStrategy *self, mpz_srcptr pile, mpz_ptr result) {
    take_remainder(result, pile, self->modulus);
    const bool past_b = mpz_cmp(result, self->b) >= 0;
    mpz_tdiv_q(result, result, self->a);
    mpz_set_ui(result, mpz_odd_p(result) ? 1 : past_b ? 2 : 0);
    return OK;
}

static Status count_losing(PileStrategy *self, mpz_srcptr end, mpz_ptr count) {
    INTEGER(stride);
    mpz_mul_2exp(stride, self->a, 1);
    count_striped(count, end, self->modulus, self->b, stride, self->a);
    return OK;
}

static void formula(const PileStrategy *self, Sense sense, const char *n, Text *text) {
    if (mpz_cmp(self->modulus, self->b) < 0)
        text_add(text, "%s / %Zd %% 2%s", n, self->a, sense == SENSE_VALUES ? "" : " == 0");
    else if (sense == SENSE_VALUES)
        text_add(text, "%s %% %Zd / %Zd %% 2 + 2 * (%s %% %Zd / %Zd) * (1 - %s %% %Zd / %Zd %% 2)", n,
                 self->modulus, self->a, n, self->modulus, self->b, n, self->modulus, self->a);
    else
        text_add(text, "%s %% %Zd < %Zd and %s %% %Zd / %Zd %% 2 == 0", n, self->modulus, self->b, n,
                 self->modulus, self->a);
}

static void explain(const PileStrategy *self, Sense sense, bool in_full, Text *text) {
    (void)sense;
    text_add(text,
             "The moves are a = %s and b = %s. With r = n mod (a + b), the nim-value is r / a mod 2, but 2 "
             "if that is "
             "0 and r >= b.",
             brief(self->a).text, brief(self->b).text);
    if (in_full)
        text_add(
            text,
            " If r < a, the moves lead to remainders r + b and r + a, whose values aren't 0. If a <= r < b, "
            "taking a flips r / a mod 2, and taking b leads to r + a, where r / a mod 2 is flipped too. If "
            "r >= b, taking b leads to a remainder below a, of value 0, and taking a leads to one below b, "
            "of value 1 just when r / a is even.");
}

const PileMethod pair_method = {
    .name = "pair",
    .open = open,
    .value = value,
    .next_move = walk_moves,
    .count_losing = count_losing,
    .prove = prove_by_modulus,
    .formula = formula,
    .explain = explain,
};
