/* A long period is cut into its blocks, in each of which `n % period` is n less a constant. What is left
 * repeats with a short period, between a few zones (expr/regularity.h). */
#include "methods/linear/counts.h"

#include "base/budget.h"
#include "expr/regularity.h"
#include "rule/tree_store.h"

enum { MOST_TRIED = 1 << 20, MOST_BLOCKS_CUT = 64 };

/* Each of these adds to the count, for the piles from `first` to just below `end`. */

static Status count_each(Context *context, const Expr *condition, mpz_srcptr first, mpz_srcptr end,
                         mpz_ptr count) {
    INTEGER(pile);
    mpz_sub(pile, end, first);
    if (mpz_cmp_ui(pile, MOST_TRIED) > 0)
        return UNDECIDED(context, "the formula's period is too long to count through");
    for (mpz_set(pile, first); compare(pile, end) < 0; mpz_add_ui(pile, pile, 1)) {
        bool holds;
        TRY(expr_holds(context, condition, &(Scope){.pile = pile}, &holds));
        mpz_add_ui(count, count, holds);
        TRY(budget_spend_inner(context, 8 * condition->size));
    }
    return OK;
}

typedef Status StretchCounter(Context *context, const Expr *condition, mpz_srcptr period, mpz_srcptr first,
                              mpz_srcptr end, mpz_ptr count);

static Status count_short(Context *context, const Expr *condition, mpz_srcptr period, mpz_srcptr first,
                          mpz_srcptr end, mpz_ptr count) {
    (void)period;
    return count_each(context, condition, first, end, count);
}

/* The condition repeats there. */
static Status count_repeating(StretchCounter *within_period, Context *context, const Expr *condition,
                              mpz_srcptr period, mpz_srcptr first, mpz_srcptr end, mpz_ptr count) {
    INTEGER(periods);
    INTEGER(stop);
    INTEGER(in_one);
    mpz_sub(periods, end, first);
    if (mpz_sgn(periods) <= 0)
        return OK;
    mpz_fdiv_qr(periods, stop, periods, period);
    mpz_add(stop, stop, first);
    TRY(within_period(context, condition, period, first, stop, count));
    mpz_add(stop, first, period);
    if (mpz_sgn(periods))
        TRY(within_period(context, condition, period, first, stop, in_one));
    mpz_addmul(count, in_one, periods);
    return OK;
}

static Status count_regular(Context *context, const Expr *condition, mpz_srcptr first, mpz_srcptr end,
                            mpz_ptr count) {
    REGULARITY(context, regularity);
    INTEGER(from);
    INTEGER(to);
    TRY(regularity_add(&regularity, condition, NULL, NULL));
    if (!regularity.known)
        return UNDECIDED(context, "the formula isn't seen to repeat");
    regularity_finish(&regularity);
    mpz_set(from, first);
    for (const Span *zone = regularity.zones.items;
         zone && zone < regularity.zones.items + regularity.zones.count; zone++) {
        mpz_set(to, zone->first);
        lower_to(to, end);
        TRY(count_repeating(count_short, context, condition, regularity.period, from, to, count));
        raise_to(from, to);
        mpz_add_ui(to, zone->last, 1);
        lower_to(to, end);
        TRY(count_each(context, condition, from, to, count));
        raise_to(from, to);
    }
    return count_repeating(count_short, context, condition, regularity.period, from, end, count);
}

static Status count_by_blocks(Context *context, const Expr *condition, mpz_srcptr period, mpz_srcptr first,
                              mpz_srcptr end, mpz_ptr count) {
    TREE_STORE(store, context, NULL);
    ExprBuilder *const builder = &store.builder;
    const Expr *const remainder = store_keep(&store, NODE(MODULO, PILE_LEAF, BIG(period)));
    INTEGER(start);
    INTEGER(from);
    INTEGER(to);
    mpz_set(from, first);
    for (unsigned blocks = 0; compare(from, end) < 0; mpz_set(from, to)) {
        if (++blocks > MOST_BLOCKS_CUT)
            return count_regular(context, condition, from, end, count);
        mpz_fdiv_q(start, from, period);
        mpz_mul(start, start, period);
        mpz_add(to, start, period);
        lower_to(to, end);
        const Expr *const rest = store_keep(&store, NODE(SUBTRACT, PILE_LEAF, BIG(start)));
        TRY(builder->status);
        const Expr *const within = store_keep(&store, build_replacing(builder, condition, remainder, rest));
        TRY(builder->status);
        TRY(count_regular(context, within, from, to, count));
    }
    return OK;
}

Status count_by_formula(Context *context, const Pattern *pattern, mpz_srcptr end, mpz_ptr count) {
    TREE_STORE(store, context, NULL);
    ExprBuilder *const builder = &store.builder;
    const Expr *const loses = expr_is_condition(pattern->formula)
                                  ? pattern->formula
                                  : store_keep(&store, NODE(EQUAL, COPY(pattern->formula), NUMBER(0)));
    TRY(builder->status);
    mpz_set_ui(count, 0);
    if (!pattern_is_periodic(pattern))
        return count_regular(context, loses, WORD(0), end, count);
    mpz_srcptr early = compare(end, pattern->preperiod) < 0 ? end : pattern->preperiod;
    TRY(count_by_blocks(context, loses, pattern->period, WORD(0), early, count));
    return count_repeating(count_by_blocks, context, loses, pattern->period, pattern->preperiod, end, count);
}
