/* Take a power of B. For odd B the nim-value is n mod 2. For even B, with r = n mod (B + 1), it is r mod 2,
 * but 2 if r = B. */
#include "games/stripes.h"
#include "games/theorems.h"

/* B is the form's b. */
static bool fits(Context *context, const Rule *rule, ClosedForm *form) {
    (void)context;
    const MoveSet *const set = rule_fixed_moves(rule);
    if (!set || set->included.named_count != 1 || set->included.named_sets[0].kind != SET_POWERS ||
        set->included.spans.count || moves_have_constant_trim(set))
        return false;
    form->b = set->included.named_sets[0].size;
    assign_sum(form->period, mpz_odd_p(form->b) ? WORD(1) : form->b, WORD(1));
    return true;
}

static Expr *formula(ExprBuilder *builder, const ClosedForm *form, bool of_values) {
    return counting_formula(builder, form, 2, of_values);
}

static void value(const ClosedForm *form, mpz_srcptr pile, mpz_ptr result) {
    take_remainder(result, pile, form->period);
    assign_word(result, compare(result, form->b) == 0 ? 2 : mpz_get_ui(result) % 2);
}

static void count_losing(const ClosedForm *form, mpz_srcptr end, mpz_ptr count) {
    count_striped(count, end, form->period, form->b, WORD(2), WORD(1));
}

static Expr *winning_take(ExprBuilder *builder, const ClosedForm *form) {
    return mpz_cmp_ui(form->period, 3) <= 0 ? REMAINDER
                                            : IF(IS_ZERO(MOD(REMAINDER, NUMBER(2))), BIG(form->b), NUMBER(1));
}

static void say(Text *text, const ClosedForm *form) {
    if (equals_word(form->period, 3))
        text_add_string(
            text,
            "Powers of two are 1 or 2 mod 3, so the nim-value is n mod 3, which is the digit sum mod 3.");
    else if (equals_word(form->period, 2))
        text_add(text, "Powers of %s are odd, so the nim-value is n mod 2.", SHOWN(form->b));
    else
        text_add(text,
                 "Powers of B = %s are 1 or -1 mod %s. With r = n mod %s, the nim-value is r mod 2, but 2 if "
                 "r = B.",
                 SHOWN(form->b), SHOWN(form->period), SHOWN(form->period));
}

static void prove(Text *text, const ClosedForm *form) {
    if (equals_word(form->period, 3))
        text_add_string(text,
                        "No power of two is a multiple of 3, so every move changes that remainder. Taking 1 "
                        "or 2 reaches each smaller one. "
                        "So whoever leaves a multiple of 3 can always do so again, and in the end leaves 0.");
    else if (equals_word(form->period, 2))
        text_add_string(text, "Every move changes the parity, and from an odd pile one can always take 1.");
    else
        text_add_string(
            text, "B is -1 mod B + 1, so its powers are 1 and -1 in turn. Round the circle of remainders the "
                  "values run 0, 1, 0, 1, ..., 0, 1, 2, and every "
                  "move goes to a neighbour, whose value differs. From odd r, taking 1 reaches "
                  "value 0. From r = B, taking 1 reaches value 1, "
                  "and taking B reaches 0.");
}

static const GeneralForm general[] = {
    {"b^k", .domain = "b >= 1", .value = "if(b % 2 == 1, n % 2, if(n % (b + 1) == b, 2, n % (b + 1) % 2))",
     .period = "if(b % 2 == 1, 2, b + 1)"},
    {0},
};

const Theorem powers_theorem = {
    .name = "powers",
    .examples = {"2^k", "3^k", "6^k"},
    .fits = fits,
    .formula = formula,
    .value = value,
    .count_losing = count_losing,
    .moves_worth_trying = 2, /* the powers are 1 and -1 in turn, mod the period */
    .winning_take = winning_take,
    .general = general,
    .say = say,
    .prove = prove,
};
