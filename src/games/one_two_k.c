/* Take 1, 2 or k: the nim-value is n mod 3, unless 3 divides k; then, with r = n mod (k + 1), it is r mod 3,
 * but 3 if r = k. */
#include "games/stripes.h"
#include "games/theorems.h"

/* k is the form's b. */
static bool fits(Context *context, const Rule *rule, ClosedForm *form) {
    (void)context;
    const Spans *const ranges = rule_ranges(rule);
    if (!ranges || ranges->count != 2 || !equals_word(ranges->items[0].first, 1) ||
        !equals_word(ranges->items[0].last, 2) || !span_is_single(&ranges->items[1]))
        return false;
    form->b = ranges->items[1].first;
    assign_sum(form->period, remainder_by(form->b, 3) ? WORD(2) : form->b, WORD(1));
    return true;
}

static Expr *formula(ExprBuilder *builder, const ClosedForm *form, bool of_values) {
    return counting_formula(builder, form, 3, of_values);
}

static void value(const ClosedForm *form, mpz_srcptr pile, mpz_ptr result) {
    take_remainder(result, pile, form->period);
    assign_word(result, compare(result, form->b) == 0 ? 3 : remainder_by(result, 3));
}

static void count_losing(const ClosedForm *form, mpz_srcptr end, mpz_ptr count) {
    count_striped(count, end, form->period, form->b, WORD(3), WORD(1));
}

static Expr *winning_take(ExprBuilder *builder, const ClosedForm *form) {
    return equals_word(form->period, 3)
               ? REMAINDER
               : IF(IS_ZERO(MOD(REMAINDER, NUMBER(3))), BIG(form->b), MOD(REMAINDER, NUMBER(3)));
}

static void say(Text *text, const ClosedForm *form) {
    if (equals_word(form->period, 3))
        text_add(text, "None of the moves 1, 2 and %s is a multiple of 3, so the nim-value is n mod 3.",
                 SHOWN(form->b));
    else
        text_add(text,
                 "The moves are 1, 2 and k = %s, a multiple of 3. With r = n mod %s, the nim-value is r mod "
                 "3, but 3 if r = k.",
                 SHOWN(form->b), SHOWN(form->period));
}

static void prove(Text *text, const ClosedForm *form) {
    if (equals_word(form->period, 3))
        text_add_string(text,
                        "Every move changes that remainder, and taking 1 or 2 reaches each smaller one.");
    else
        text_add_string(text, "Round the circle of remainders mod k + 1, the values run 0, 1, 2, 0, 1, 2, "
                              "..., 0, 1, 2, 3. Taking 1 or 2 goes one or two "
                              "places back, and taking k goes one place on. Values so near each other always "
                              "differ. If r < k, taking 1 or 2 reaches each "
                              "smaller value. From r = k, the three moves reach the values 2, 1 and 0.");
}

static const GeneralForm general[] = {
    {"1,2,b", .domain = "b >= 1", .value = "if(b % 3 != 0, n % 3, if(n % (b + 1) == b, 3, n % (b + 1) % 3))",
     .period = "if(b % 3 != 0, 3, b + 1)"},
    {0},
};

const Theorem one_two_k_theorem = {
    .name = "one, two or k",
    .examples = {"1,2,7", "1,2,9"},
    .fits = fits,
    .formula = formula,
    .value = value,
    .count_losing = count_losing,
    .winning_take = winning_take,
    .general = general,
    .say = say,
    .prove = prove,
};
