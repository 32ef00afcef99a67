/* Take a to b: the nim-value is (n mod (a + b)) / a. */
#include "games/stripes.h"
#include "games/theorems.h"

static bool fits(Context *context, const Rule *rule, ClosedForm *form) {
    (void)context;
    const Spans *const ranges = rule_ranges(rule);
    if (!ranges || ranges->count != 1 || spans_are_endless(ranges))
        return false;
    form->a = ranges->items[0].first;
    form->b = ranges->items[0].last;
    assign_sum(form->period, form->a, form->b);
    return true;
}

static Expr *formula(ExprBuilder *builder, const ClosedForm *form, bool of_values) {
    return blocks_formula(builder, REMAINDER, form->a, of_values);
}

static void value(const ClosedForm *form, mpz_srcptr pile, mpz_ptr result) {
    take_remainder(result, pile, form->period);
    take_quotient(result, result, form->a);
}

/* As below, where the period and the pile are words. False if no pile so far has the value. */
static bool last_word_with_value(uint64_t period, uint64_t width, uint64_t target, uint64_t *pile) {
    const DoubleWord start = (DoubleWord)target * width;
    if (start >= period || start > *pile)
        return false;
    const uint64_t into = (*pile - (uint64_t)start) % period;
    *pile -= into - min_word(into, min_word(width, period - (uint64_t)start) - 1);
    return true;
}

static bool last_with_value(const ClosedForm *form, mpz_srcptr target, mpz_ptr pile) {
    if (mpz_size(form->period) == 1 && mpz_size(pile) <= 1) {
        uint64_t word = mpz_get_ui(pile);
        const bool found = last_word_with_value(mpz_get_ui(form->period), mpz_get_ui(form->a),
                                                clamp_to_word(target, UINT64_MAX), &word);
        assign_word(pile, word);
        return found;
    }
    INTEGER(start);
    INTEGER(into);
    INTEGER(width);
    mpz_mul(start, target, form->a);
    mpz_sub(width, form->period, start);
    lower_to(width, form->a);
    /* How far the pile is past the last start of the target's block, and so past that block's end. */
    mpz_sub(into, pile, start);
    mpz_fdiv_r(into, into, form->period);
    mpz_sub(into, into, width);
    mpz_add_ui(into, into, 1);
    if (mpz_sgn(into) > 0)
        mpz_sub(pile, pile, into);
    return mpz_sgn(width) > 0;
}

static void count_losing(const ClosedForm *form, mpz_srcptr end, mpz_ptr count) {
    count_striped(count, end, form->period, form->a, form->a, form->a);
}

static Status count_values(const ClosedForm *form, ValueCounts *counts, mpz_srcptr end, mpz_srcptr times) {
    INTEGER(periods);
    INTEGER(rest);
    mpz_fdiv_qr(periods, rest, end, form->period);
    mpz_mul(periods, periods, times);
    TRY(count_blocks(counts, form->period, form->a, periods));
    return count_blocks(counts, rest, form->a, times);
}

/* Each two moves take a + b. */
static void length(const ClosedForm *form, mpz_srcptr pile, mpz_ptr result) {
    INTEGER(rest);
    mpz_fdiv_qr(result, rest, pile, form->period);
    mpz_mul_2exp(result, result, 1);
    mpz_add_ui(result, result, mpz_cmp(rest, form->a) >= 0);
}

static Expr *winning_take(ExprBuilder *builder, const ClosedForm *form) {
    return blocks_winning_take(builder, REMAINDER, form->a);
}

static void say(Text *text, const ClosedForm *form) {
    if (mpz_cmp(form->a, form->b) == 0)
        text_add(text, "The only move is %s, ", SHOWN(form->a));
    else
        text_add(text, "The moves are %s to %s, ", SHOWN(form->a), SHOWN(form->b));
    if (equals_word(form->a, 1))
        text_add(text, "so the nim-value is n mod %s.", SHOWN(form->period));
    else
        text_add(text, "so with r = n mod %s the nim-value is r / %s, rounded down.", SHOWN(form->period),
                 SHOWN(form->a));
}

static void prove(Text *text, const ClosedForm *form) {
    if (equals_word(form->a, 1))
        text_add(text,
                 "No move is a multiple of %s, so every move changes the remainder r. For each v below r, r "
                 "- v is a move, and it leaves the remainder v.",
                 SHOWN(form->period));
    else
        text_add(text,
                 "Write a = %s and b = %s, and set the remainders mod a + b round a circle. Those of one "
                 "value form a block at most a wide. "
                 "A move goes back by at least a, so it leaves its block; and by at most b, so it can't come "
                 "round to that block again. "
                 "For each v below the pile's value, taking r - v * a lands on the first remainder of block "
                 "v. If that is more than b, taking b "
                 "leaves a remainder below a, which is in block 0.",
                 SHOWN(form->a), SHOWN(form->b));
}

static const GeneralForm general[] = {
    {"1..b", .domain = "b >= 0", .value = "n % (b + 1)", .period = "b + 1", .winning_take = "n % (b + 1)",
     .take_to = "if(value <= b, (n - value) % (b + 1), 0)", .has_one_move = true},
    {"a..b", .domain = "a >= 1 and b >= a", .value = "n % (a + b) / a", .period = "a + b",
     .winning_take = "max(a, n % (a + b) - a + 1)",
     /* Past the least move, it goes back to the end of the value's block. */
     .take_to =
         "if(value <= (a + b - 1) / a and (n - a - value * a) % (a + b) - min(a, a + b - value * a) < b - a, "
         "a + max((n - a - value * a) % (a + b) - min(a, a + b - value * a) + 1, 0), 0)"},
    {0},
};

const Theorem range_theorem = {
    .name = "range",
    .examples = {"1..3", "3..11", "5"},
    .fits = fits,
    .formula = formula,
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
