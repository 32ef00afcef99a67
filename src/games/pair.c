/* Take a or b, a < b: with r = n mod (a + b), the nim-value is r / a mod 2, but 2 if that is 0 and r >= b. */
#include "games/stripes.h"
#include "games/theorems.h"

static bool fits(Context *context, const Rule *rule, ClosedForm *form) {
    (void)context;
    const Spans *const ranges = rule_ranges(rule);
    if (!ranges || ranges->count != 2 || !span_is_single(&ranges->items[0]) ||
        !span_is_single(&ranges->items[1]))
        return false;
    form->a = ranges->items[0].first;
    form->b = ranges->items[1].first;
    mpz_mul_2exp(form->period, form->a, 1);
    if (!mpz_congruent_p(form->b, form->a, form->period))
        mpz_add(form->period, form->a, form->b);
    return true;
}

/* Where b is an odd multiple of a, it acts as a does, and the period is only 2a. */
static bool acts_as_one_move(const ClosedForm *form) {
    return mpz_cmp(form->period, form->b) < 0;
}

static Expr *formula(ExprBuilder *builder, const ClosedForm *form, bool of_values) {
    Expr *const parity = MOD(OVER(acts_as_one_move(form) ? PILE_LEAF : REMAINDER, BIG(form->a)), NUMBER(2));
    if (acts_as_one_move(form))
        return of_values ? parity : IS_ZERO(parity);
    if (!of_values)
        return NODE(AND, NODE(LESS, REMAINDER, BIG(form->b)), IS_ZERO(parity));
    Expr *const is_even = NODE(SUBTRACT, NUMBER(1), COPY(parity));
    Expr *const is_late = OVER(REMAINDER, BIG(form->b));
    return NODE(ADD, parity, NODE(MULTIPLY, NODE(MULTIPLY, NUMBER(2), is_late), is_even));
}

static void value(const ClosedForm *form, mpz_srcptr pile, mpz_ptr result) {
    take_remainder(result, pile, form->period);
    const bool past_b = mpz_cmp(result, form->b) >= 0;
    take_quotient(result, result, form->a);
    mpz_set_ui(result, mpz_odd_p(result) ? 1 : past_b ? 2 : 0);
}

static void count_losing(const ClosedForm *form, mpz_srcptr end, mpz_ptr count) {
    INTEGER(stride);
    mpz_mul_2exp(stride, form->a, 1);
    count_striped(count, end, form->period, form->b, stride, form->a);
}

static Expr *winning_take(ExprBuilder *builder, const ClosedForm *form) {
    return acts_as_one_move(form)
               ? BIG(form->a)
               : IF(IS_ZERO(MOD(OVER(REMAINDER, BIG(form->a)), NUMBER(2))), BIG(form->b), BIG(form->a));
}

static void say(Text *text, const ClosedForm *form) {
    text_add(text, "The moves are a = %s and b = %s. ", SHOWN(form->a), SHOWN(form->b));
    if (acts_as_one_move(form))
        text_add_string(
            text,
            "As b is an odd multiple of a, the nim-value is 0 or 1 as n / a, rounded down, is even or odd.");
    else
        text_add(text,
                 "With r = n mod %s and q = r / a, rounded down, the nim-value is 1 if q is odd. If q is "
                 "even, it is 0 for r < b and 2 for r >= b.",
                 SHOWN(form->period));
}

static void prove(Text *text, const ClosedForm *form) {
    if (acts_as_one_move(form)) {
        text_add_string(text, "Either move lowers n / a by an odd number, and so changes the value. A pile "
                              "of value 1 is at least a, and taking a leaves value 0.");
        return;
    }
    text_add_string(text,
                    "Mod a + b, taking a is adding b, and taking b is adding a. There are three cases.\n\n"
                    "If r < a, the value is 0. The moves lead to r + b, which is at least b, and to r + a, "
                    "where q is 1. Neither has value 0.\n\n"
                    "If a <= r < b, the value is 0 or 1. Taking a lowers q by 1, which gives the other of "
                    "those two. Taking b leads to r + a, and so "
                    "raises q by 1, which changes the value too.\n\n"
                    "If r >= b, taking b leads to a remainder below a, of value 0. Taking a leads to one "
                    "below b with q lower by 1. If q was odd, "
                    "that has value 0, and the pile has value 1. If q was even, it has value 1, and the pile "
                    "has value 2.");
}

static const GeneralForm general[] = {
    {"a,b", .domain = "a >= 1 and b >= 1",
     .value = "if(n % (a + b) / min(a, b) % 2 == 1, 1, if(n % (a + b) >= max(a, b), 2, 0))",
     .period = "a + b"},
    {0},
};

const Theorem pair_theorem = {
    .name = "two moves",
    .examples = {"4,9", "3,7", "2,10"},
    .fits = fits,
    .formula = formula,
    .value = value,
    .count_losing = count_losing,
    .winning_take = winning_take,
    .general = general,
    .say = say,
    .prove = prove,
};
