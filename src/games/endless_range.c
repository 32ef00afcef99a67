/* Take a or more, which for a = 1 is Nim: the nim-value is n / a. */
#include "games/stripes.h"
#include "games/theorems.h"

static bool fits(Context *context, const Rule *rule, ClosedForm *form) {
    (void)context;
    const Spans *const ranges = rule_ranges(rule);
    if (!ranges || ranges->count != 1 || !spans_are_endless(ranges))
        return false;
    form->a = ranges->items[0].first;
    return true;
}

static Expr *formula(ExprBuilder *builder, const ClosedForm *form, bool of_values) {
    return blocks_formula(builder, PILE_LEAF, form->a, of_values);
}

static void repeats(const ClosedForm *form, bool of_values, Pattern *pattern) {
    pattern_set_period(pattern, of_values ? WORD(0) : form->a, of_values ? form->a : WORD(1));
    mpz_set_ui(pattern->rise, of_values);
}

static void value(const ClosedForm *form, mpz_srcptr pile, mpz_ptr result) {
    if (equals_word(form->a, 1))
        mpz_set(result, pile);
    else
        mpz_tdiv_q(result, pile, form->a);
}

static bool last_with_value(const ClosedForm *form, mpz_srcptr target, mpz_ptr pile) {
    INTEGER(edge);
    mpz_mul(edge, target, form->a);
    const bool found = mpz_cmp(pile, edge) >= 0;
    mpz_add(edge, edge, form->a);
    mpz_sub_ui(edge, edge, 1);
    lower_to(pile, edge);
    return found;
}

static void count_losing(const ClosedForm *form, mpz_srcptr end, mpz_ptr count) {
    mpz_set(count, end);
    lower_to(count, form->a);
}

static Status count_values(const ClosedForm *form, ValueCounts *counts, mpz_srcptr end, mpz_srcptr times) {
    return count_blocks(counts, end, form->a, times);
}

static void length(const ClosedForm *form, mpz_srcptr pile, mpz_ptr result) {
    mpz_set_ui(result, mpz_cmp(pile, form->a) >= 0);
}

static Expr *winning_take(ExprBuilder *builder, const ClosedForm *form) {
    return blocks_winning_take(builder, PILE_LEAF, form->a);
}

static void say(Text *text, const ClosedForm *form) {
    if (equals_word(form->a, 1))
        text_add_string(text, "Any amount may be taken, so a pile's nim-value is its size.");
    else
        text_add(text, "Any amount from %s up may be taken, so the nim-value is n / %s, rounded down.",
                 SHOWN(form->a), SHOWN(form->a));
}

static void prove(Text *text, const ClosedForm *form) {
    text_add(text,
             "The moves from n leave just the piles 0 to n - %s. The last of those has a value one less than "
             "that of n, so they have every smaller value, and no other.",
             SHOWN(form->a));
}

static const GeneralForm general[] = {
    {"1..", .value = "n", .winning_take = "n", .take_to = "n - value", .has_one_move = true},
    {"a..", .domain = "a >= 1", .value = "n / a", .winning_take = "max(a, n - a + 1)",
     .take_to = "if(value < n / a, max(a, n - value * a - a + 1), 0)"},
    {0},
};

const Theorem endless_range_theorem = {
    .name = "endless range",
    .examples = {"nim", "5.."},
    .fits = fits,
    .formula = formula,
    .repeats = repeats,
    .values_never_repeat = NO_BOUND,
    .value = value,
    .count_losing = count_losing,
    .last_with_value = last_with_value,
    .count_values = count_values,
    .length = length,
    .winning_take = winning_take,
    .general = general,
    .say = say,
    .prove = prove,
};
