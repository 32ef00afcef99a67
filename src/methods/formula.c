/* Short formulas for a stored period, such as n % 10 in {0..2}. */
#include "expr/build.h"
#include "expr/print.h"
#include "methods/certify.h"

enum { MOST_PILES = 1 << 12, MOST_LISTED = 12 };

/* A set of small numbers, as far as it is short enough to write. */
typedef struct {
    Run runs[MOST_LISTED + 1];
    size_t count;
} ShortSet;

/* Numbers come in rising order. */
static void set_add(ShortSet *set, uint64_t number) {
    if (set->count && set->runs[set->count - 1].last + 1 == number)
        set->runs[set->count - 1].last = number;
    else if (set->count <= MOST_LISTED)
        set->runs[set->count++] = (Run){number, number};
}

/* `subject == 3` or `subject in {0..2,5,6}`, or their opposites. */
static Expr *build_membership(ExprBuilder *builder, Expr *subject, const ShortSet *set, bool negated) {
    if (set->count == 1 && set->runs[0].first == set->runs[0].last)
        return build_node(builder, negated ? EXPR_UNEQUAL : EXPR_EQUAL, subject, NUMBER(set->runs[0].first));
    Expr *const membership = NODE(IN, subject, NULL);
    for (const Run *run = set->runs; run < set->runs + set->count; run++) {
        const bool is_two = run->last == run->first + 1;
        build_member(builder, membership, run->first, is_two ? run->first : run->last);
        if (is_two)
            build_member(builder, membership, run->last, run->last);
    }
    return negated ? NODE(NOT, membership, NULL) : membership;
}

/* The losing remainders, less the early piles that win all the same, and with those that lose all
 * the same. */
static Expr *fit_outcomes(ExprBuilder *builder, const WordPattern *pattern) {
    ShortSet remainders = {0};
    ShortSet wins = {0};
    ShortSet losses = {0};
    const uint64_t back = pattern->period - pattern->preperiod % pattern->period;
    for (uint64_t pile = 0; pile < max_word(pattern->period, pattern->preperiod); pile++) {
        const bool period_loses = pattern->values[pattern->preperiod + (pile + back) % pattern->period] == 0;
        if (pile < pattern->period && period_loses)
            set_add(&remainders, pile);
        if (pile < pattern->preperiod && period_loses != (pattern->values[pile] == 0))
            set_add(period_loses ? &wins : &losses, pile);
        if (remainders.count + wins.count + losses.count > MOST_LISTED)
            return NULL;
    }
    if (pattern->period == 1 && pattern->preperiod) /* one of the two is empty */
        return build_membership(builder, PILE_LEAF, wins.count ? &wins : &losses, wins.count);
    if (pattern->period == 1)
        return remainders.count ? NODE(LESS_EQUAL, NUMBER(0), PILE_LEAF) : NODE(LESS, PILE_LEAF, NUMBER(0));
    Expr *formula =
        build_membership(builder, NODE(MODULO, PILE_LEAF, NUMBER(pattern->period)), &remainders, false);
    if (wins.count)
        formula = NODE(AND, formula, build_membership(builder, PILE_LEAF, &wins, true));
    if (losses.count)
        formula = NODE(OR, wins.count ? build_bracketed(formula) : formula,
                       build_membership(builder, PILE_LEAF, &losses, false));
    return formula;
}

/* Tries n % period / width % count, where the width is that of the first run and the count that of the
 * values. */
static Expr *fit_values(ExprBuilder *builder, const WordPattern *pattern) {
    uint64_t width = 0;
    uint64_t count = 1;
    while (width < pattern->period && pattern->values[width] == 0)
        width++;
    if (pattern->preperiod || !width)
        return NULL;
    for (uint64_t pile = 0; pile < pattern->period; pile++)
        count = max_word(count, pattern->values[pile] + (uint64_t)1);
    for (uint64_t pile = 0; pile < pattern->period; pile++)
        if (pattern->values[pile] != pile / width % count)
            return NULL;
    if (count == 1)
        return NUMBER(0);
    Expr *formula = NODE(MODULO, PILE_LEAF, NUMBER(pattern->period));
    if (width > 1)
        formula = NODE(DIVIDE, formula, NUMBER(width));
    return pattern->period > width * count ? NODE(MODULO, formula, NUMBER(count)) : formula;
}

Status choose_formula(Context *context, Certificate *certificate) {
    Pattern *const pattern = &certificate->pattern;
    if (pattern_length(pattern) >= MOST_PILES)
        return OK;
    ExprBuilder builder = {.context = context};
    const WordPattern words = pattern_in_words(pattern);
    Expr *const fitted = (asks_values(certificate->question) ? fit_values : fit_outcomes)(&builder, &words);
    bool is_better = builder.status == OK && fitted;
    if (is_better && pattern->formula) {
        TEXT(text);
        expr_print(fitted, &text);
        const size_t length = text.length;
        expr_print(pattern->formula, &text);
        is_better = length <= text.length - length;
        builder.status = text_status(context, &text);
    }
    expr_free(context, is_better ? pattern->formula : fitted);
    pattern->formula = is_better ? fitted : pattern->formula;
    return builder.status;
}
