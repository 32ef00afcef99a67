/* Take at most half: the nim-value is n with its trailing ones and the zero before them shifted out. */
#include "strategy/pile/closed/closed.h"

static bool is_one(const PileStrategy *self, const Expr *expr) {
    INTEGER(value);
    return expr_constant_value(self->context, expr, self->rule->arguments, value) &&
           mpz_cmp_ui(value, 1) <= 0;
}

/* Either `1..n/2`, or Nim trimmed by `upto n/2` or by `except n/2+1..`. */
static Status open(PileStrategy *self, bool *applies) {
    const MoveSet *const set = only_clause(self);
    if (!set || set->variable_count != 1 || !is_endless(set->upto) || !terms_are_empty(&set->excluded))
        return OK;
    const Item *const item = &set->variable_items[0];
    const Integers *const arguments = self->rule->arguments;
    const Spans *const spans = &set->included.spans;
    const bool is_nim =
        spans->count == 1 && spans_are_endless(spans) && equals_word(spans->items[0].first, 1);
    if (item->role == ROLE_UPTO)
        *applies = is_nim && is_pile_fraction(self->context, item->first, arguments, 0, 2);
    else if (item->role == ROLE_EXCEPT)
        *applies = is_nim && item->kind == ITEM_RANGE &&
                   is_pile_fraction(self->context, item->first, arguments, 2, 2) &&
                   (!item->second || is_pile_fraction(self->context, item->second, arguments, 0, 1));
    else
        *applies = terms_are_empty(&set->included) && item->kind == ITEM_RANGE && is_one(self, item->first) &&
                   is_pile_fraction(self->context, item->second, arguments, 0, 2);
    return OK;
}

static Status value(PileStrategy *self, mpz_srcptr pile, mpz_ptr result) {
    (void)self;
    mpz_fdiv_q_2exp(result, pile, mpz_scan0(pile, 0) + 1);
    return OK;
}

/* The piles of value t are (2t + 1) * 2^j - 1. Each is more than twice the last, so only one can be in reach.
 */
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

static Status prove(PileStrategy *self, Sense sense, Facts *facts) {
    (void)self;
    facts->aperiodic = sense == SENSE_VALUES
                           ? "The nim-values grow without bound."
                           : "The losing piles never end, and the gaps between them keep growing.";
    return OK;
}

static void formula(const PileStrategy *self, Sense sense, const char *n, Text *text) {
    (void)self;
    text_add(text, sense == SENSE_VALUES ? "%s / (xor(%s, %s + 1) + 1)" : "popcount(%s + 1) == 1", n, n, n);
}

static void explain(const PileStrategy *self, Sense sense, bool in_full, Text *text) {
    (void)self, (void)sense;
    text_add(
        text,
        "At most half may be taken, so pile (2t + 1) * 2^j - 1 has nim-value t, and the losing piles are "
        "one below a power of two.");
    if (in_full)
        text_add(
            text,
            " Add 1 to each pile: the moves from m = n + 1 then leave the numbers above m / 2 and below m. "
            "With m itself, those have each odd part up to m exactly once. So no move keeps the odd part "
            "2t + 1 of m, and some move reaches each smaller one.");
}

const PileMethod halves_method = {
    .name = "halves",
    .open = open,
    .value = value,
    .next_move = next_move,
    .count_losing = count_losing,
    .prove = prove,
    .formula = formula,
    .explain = explain,
};
