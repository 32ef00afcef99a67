/* Take a divisor other than the pile: the nim-value is the number of trailing zero bits, and 0 at 0. */
#include "analysis/item_parts.h"
#include "base/divisors.h"
#include "games/theorems.h"

/* Of the divisors, only the pile itself lies above half of it. */
static bool fits(Context *context, const Rule *rule, ClosedForm *form) {
    (void)form;
    const unsigned trims = PART_KEEPS_HALF | PART_DROPS_PILE;
    const unsigned parts = find_item_parts(context, rule);
    return (parts & ~trims) == PART_ADDS_DIVISORS && parts & trims;
}

static Expr *formula(ExprBuilder *builder, const ClosedForm *form, bool of_values) {
    (void)form;
    if (!of_values)
        return NODE(OR, NODE(EQUAL, MOD(PILE_LEAF, NUMBER(2)), NUMBER(1)), IS_ZERO(PILE_LEAF));
    return NODE(TRAILING_ZEROS, PILE_LEAF, NULL);
}

static void repeats(const ClosedForm *form, bool of_values, Pattern *pattern) {
    (void)form;
    if (!of_values)
        pattern_set_period(pattern, WORD(1), WORD(2));
}

static uint64_t trailing_zeros(mpz_srcptr pile) {
    return mpz_sgn(pile) ? mpz_scan1(pile, 0) : 0;
}

static void value(const ClosedForm *form, mpz_srcptr pile, mpz_ptr result) {
    (void)form;
    mpz_set_ui(result, trailing_zeros(pile));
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
static Status next_move(Context *context, mpz_srcptr pile, mpz_srcptr target, Move *move, bool *found) {
    const uint64_t zeros = trailing_zeros(pile);
    const uint64_t goal = clamp_to_word(target, UINT64_MAX);
    *found = false;
    if (goal == zeros || goal >= mpz_sizeinbase(pile, 2))
        return OK;
    const uint64_t shift = min_word(goal, zeros);
    INTEGER(odd_part);
    mpz_fdiv_q_2exp(odd_part, pile, zeros);
    mpz_cdiv_q_2exp(move->take, move->take, shift);
    TRY(next_divisor(context, odd_part, gives_target, &(Wanted){odd_part, goal - shift}, move->take, found));
    mpz_mul_2exp(move->take, move->take, shift);
    return OK;
}

static void count_losing(const ClosedForm *form, mpz_srcptr end, mpz_ptr count) {
    (void)form;
    mpz_fdiv_q_2exp(count, end, 1);
    mpz_add_ui(count, count, mpz_sgn(end) > 0);
}

static Status count_values(const ClosedForm *form, ValueCounts *counts, mpz_srcptr end, mpz_srcptr times) {
    (void)form;
    INTEGER(multiples);
    INTEGER(odd);
    TRY(count_value(counts, WORD(0), WORD(mpz_sgn(end) > 0), times));
    mpz_sub_ui(multiples, end, 1);
    for (uint64_t zeros = 0; mpz_sgn(multiples) > 0; zeros++) {
        mpz_cdiv_q_2exp(odd, multiples, 1);
        TRY(count_value(counts, WORD(zeros), odd, times));
        mpz_sub(multiples, multiples, odd);
    }
    return OK;
}

static Expr *winning_take(ExprBuilder *builder, const ClosedForm *form) {
    (void)form;
    return NUMBER(1);
}

static void say(Text *text, const ClosedForm *form) {
    (void)form;
    text_add_string(text, "A proper divisor is taken, so the nim-value is the number of times that 2 divides "
                          "the pile, and 0 for the empty pile.");
}

static void prove(Text *text, const ClosedForm *form) {
    (void)form;
    text_add_string(text, "Say that 2 divides n just v times, and a divisor d just t times. If t < v, it "
                          "divides n - d just t times; and d = 2^t is such a "
                          "move for each t < v. If t = v, then n - d is 2^v times the difference of two odd "
                          "numbers, which is even and not 0, so its value is above v.");
}

const Theorem proper_divisors_theorem = {
    .name = "proper divisors",
    .examples = {"divisors except n", "divisors upto n/2"},
    .fits = fits,
    .formula = formula,
    .repeats = repeats,
    .values_never_repeat = NO_BOUND,
    .value = value,
    .count_losing = count_losing,
    .next_move = next_move,
    .count_values = count_values,
    .winning_take = winning_take,
    .say = say,
    .prove = prove,
};
