/* Take a power of B. For odd B the nim-value is n mod 2. For even B, with r = n mod (B + 1), it is r mod 2,
 * but 2 if r = B. */
#include "strategy/pile/closed/closed.h"

static Status open(PileStrategy *self, bool *applies) {
    const MoveSet *const set = only_clause(self);
    *applies = set && moves_are_constant(set) && set->included.family_count == 1 &&
               !set->included.spans.count && set->included.families[0].kind == FAMILY_POWERS &&
               terms_are_empty(&set->excluded) && is_endless(set->upto);
    if (*applies) {
        self->a = set->included.families[0].size;
        mpz_add_ui(self->modulus, mpz_even_p(self->a) ? self->a : WORD(1), 1);
    }
    return OK;
}

static Status value(PileStrategy *self, mpz_srcptr pile, mpz_ptr result) {
    take_remainder(result, pile, self->modulus);
    mpz_set_ui(result, compare(result, self->a) == 0 ? 2 : mpz_odd_p(result) ? 1 : 0);
    return OK;
}

/* Powers alternate between 1 and -1 mod the period, so if two in a row fail, all do. */
static Status next_move(PileStrategy *self, mpz_srcptr pile, mpz_srcptr target, Move *move, bool *found) {
    bool finished;
    return walk_some_moves(self, pile, target, 2, move, found, &finished);
}

static Status count_losing(PileStrategy *self, mpz_srcptr end, mpz_ptr count) {
    count_striped(count, end, self->modulus, self->a, WORD(2), WORD(1));
    return OK;
}

static void formula(const PileStrategy *self, Sense sense, const char *n, Text *text) {
    if (mpz_cmp_ui(self->modulus, 3) <= 0)
        text_add(text, "%s %% %Zd%s", n, self->modulus, sense == SENSE_VALUES ? "" : " == 0");
    else
        text_add(text,
                 sense == SENSE_VALUES ? "%s %% %Zd %% 2 + 2 * (%s %% %Zd / %Zd)"
                                       : "%s %% %Zd %% 2 == 0 and %s %% %Zd != %Zd",
                 n, self->modulus, n, self->modulus, self->a);
}

static void explain(const PileStrategy *self, Sense sense, bool in_full, Text *text) {
    (void)sense;
    if (equals_word(self->a, 2)) {
        text_add(
            text,
            "Powers of two are 1 or 2 mod 3, so the nim-value is n mod 3, which is the digit sum mod 3.");
        if (in_full)
            text_add(
                text,
                " Every move changes that remainder, so from a multiple of 3 no move leaves another. From "
                "any other pile, taking 1 or 2 reaches each smaller remainder, 0 among them. So whoever "
                "leaves a multiple of 3 can always do so again, and in the end leaves 0.");
    } else if (mpz_odd_p(self->a)) {
        text_add(text, "Powers of %s are odd, so the nim-value is n mod 2.", brief(self->a).text);
        text_add(text, in_full ? " Every move changes the parity, and from an odd pile one can always take 1."
                               : "");
    } else {
        text_add(text,
                 "Powers of B = %s are 1 or -1 mod B + 1. With r = n mod (B + 1), the nim-value is r mod 2, "
                 "but 2 if "
                 "r = B.",
                 brief(self->a).text);
        if (in_full)
            text_add(
                text,
                " Round the circle of remainders the values run 0, 1, 0, 1, ..., 0, 1, 2, and every move "
                "goes to a neighbour, which differs. From odd r, taking 1 reaches value 0. From r = B, "
                "taking 1 reaches value 1, and taking B reaches 0.");
    }
}

const PileMethod powers_method = {
    .name = "powers",
    .open = open,
    .value = value,
    .next_move = next_move,
    .count_losing = count_losing,
    .prove = prove_by_modulus,
    .formula = formula,
    .explain = explain,
};
