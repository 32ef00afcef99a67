/* Take 1, 2 or k: the nim-value is n mod 3, unless 3 divides k; then, with r = n mod (k + 1), it is r mod 3,
 * but 3 if r = k. */
#include "strategy/pile/closed/closed.h"

static Status open(PileStrategy *self, bool *applies) {
    const Spans *const spans = fixed_spans(self);
    *applies = spans && spans->count == 2 && equals_word(spans->items[0].first, 1) &&
               equals_word(spans->items[0].last, 2) && span_is_single(&spans->items[1]);
    if (*applies) {
        self->a = spans->items[1].first;
        mpz_add_ui(self->modulus, remainder_by(self->a, 3) == 0 ? self->a : WORD(2), 1);
    }
    return OK;
}

static Status value(PileStrategy *self, mpz_srcptr pile, mpz_ptr result) {
    take_remainder(result, pile, self->modulus);
    mpz_set_ui(result, compare(result, self->a) == 0 ? 3 : remainder_by(result, 3));
    return OK;
}

static Status count_losing(PileStrategy *self, mpz_srcptr end, mpz_ptr count) {
    count_striped(count, end, self->modulus, self->a, WORD(3), WORD(1));
    return OK;
}

static void formula(const PileStrategy *self, Sense sense, const char *n, Text *text) {
    if (equals_word(self->modulus, 3))
        text_add(text, sense == SENSE_VALUES ? "%s %% 3" : "%s %% 3 == 0", n);
    else
        text_add(text,
                 sense == SENSE_VALUES ? "%s %% %Zd %% 3 + 3 * (%s %% %Zd / %Zd)"
                                       : "%s %% %Zd %% 3 == 0 and %s %% %Zd != %Zd",
                 n, self->modulus, n, self->modulus, self->a);
}

static void explain(const PileStrategy *self, Sense sense, bool in_full, Text *text) {
    (void)sense;
    if (equals_word(self->modulus, 3)) {
        text_add(text, "None of the moves 1, 2 and %s is a multiple of 3, so the nim-value is n mod 3.",
                 brief(self->a).text);
        text_add(text, in_full
                           ? " Every move changes that remainder, and taking 1 or 2 reaches each smaller one."
                           : "");
        return;
    }
    text_add(text,
             "The moves are 1, 2 and k = %s, a multiple of 3. With r = n mod (k + 1), the nim-value is r mod "
             "3, but 3 "
             "if r = k.",
             brief(self->a).text);
    if (in_full)
        text_add(
            text,
            " Taking k adds 1 to r, or takes r = k round to 0. So every move changes the value. Taking 1 or "
            "2 reaches each smaller value when r < k, and from r = k the three moves reach 2, 1 and 0.");
}

const PileMethod one_two_k_method = {
    .name = "1,2,k",
    .open = open,
    .value = value,
    .next_move = walk_moves,
    .count_losing = count_losing,
    .prove = prove_by_modulus,
    .formula = formula,
    .explain = explain,
};
