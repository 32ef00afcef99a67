/* Take at most half: the nim-value is n with its trailing ones and the zero before them shifted out. */
#include "analysis/item_parts.h"
#include "games/theorems.h"

static bool fits(Context *context, const Rule *rule, ClosedForm *form) {
    (void)form;
    const unsigned parts = find_item_parts(context, rule);
    return parts == PART_ADDS_HALF || parts == (PART_ADDS_ALL | PART_KEEPS_HALF);
}

static Expr *formula(ExprBuilder *builder, const ClosedForm *form, bool of_values) {
    (void)form;
    Expr *const next = NODE(ADD, PILE_LEAF, NUMBER(1));
    return of_values ? OVER(PILE_LEAF, NODE(ADD, NODE(XOR, PILE_LEAF, next), NUMBER(1)))
                     : NODE(EQUAL, NODE(POPCOUNT, next, NULL), NUMBER(1));
}

static void value(const ClosedForm *form, mpz_srcptr pile, mpz_ptr result) {
    (void)form;
    mpz_fdiv_q_2exp(result, pile, mpz_scan0(pile, 0) + 1);
}

/* The piles of value t are (2t + 1) * 2^j - 1. Each is more than twice the last, so only one can be
 * in reach. */
static Status next_move(Context *context, mpz_srcptr pile, mpz_srcptr target, Move *move, bool *found) {
    (void)context;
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

static void count_losing(const ClosedForm *form, mpz_srcptr end, mpz_ptr count) {
    (void)form;
    mpz_set_ui(count, mpz_sgn(end) ? mpz_sizeinbase(end, 2) : 0);
}

static Expr *winning_take(ExprBuilder *builder, const ClosedForm *form) {
    (void)form;
    return NODE(SUBTRACT, NODE(ADD, PILE_LEAF, NUMBER(1)),
                NODE(POWER, NUMBER(2), NODE(SUBTRACT, NODE(BITLENGTH, PILE_LEAF, NULL), NUMBER(1))));
}

static void say(Text *text, const ClosedForm *form) {
    (void)form;
    text_add_string(text, "At most half may be taken. If n + 1 is a power of two times the odd number 2t + "
                          "1, the nim-value is t; so the losing piles are one below a power of two.");
}

static void prove(Text *text, const ClosedForm *form) {
    (void)form;
    text_add_string(text, "Write m = n + 1, and call 2t + 1 its odd part. The moves turn m into each whole "
                          "number above m / 2 and below m. Any odd number "
                          "up to m, doubled often enough, lands above m / 2 and at most at m, and it does so "
                          "just once. So m and the numbers that it moves to "
                          "have each odd part up to m exactly once: no move keeps that of m, and some move "
                          "reaches each smaller one.");
}

const Theorem halves_theorem = {
    .name = "at most half",
    .examples = {"1..n/2", "any upto n/2"},
    .fits = fits,
    .formula = formula,
    .outcomes_never_repeat = WIDENING_GAPS,
    .values_never_repeat = NO_BOUND,
    .value = value,
    .count_losing = count_losing,
    .next_move = next_move,
    .winning_take = winning_take,
    .say = say,
    .prove = prove,
};
