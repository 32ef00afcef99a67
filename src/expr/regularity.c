#include "expr/regularity.h"

#include "base/budget.h"

/* A comparison's period may be this long for its classes to be taken one by one. */
enum { FEW_CLASSES = 1 << 12, MOST_CLASSES = 1 << 20 };

/* So many piles may be tried before those that a condition asks about follow the law. */
enum { LONGEST_WAIT = 1 << 22 };

typedef struct {
    Regularity *regularity;
    TrendScope scope;
    const ValueLaw *law;
    mpz_ptr start; /* the trends hold from this pile on */
} ConditionWalk;

/* The sign of left - right, whose trend rises or falls. */
typedef struct {
    const Expr *left, *right;
    const Trend *trend;
} Comparison;

void regularity_init(Context *context, Regularity *regularity) {
    *regularity = (Regularity){.context = context, .known = true};
    mpz_init_set_ui(regularity->period, 1);
}

void regularity_clear(Regularity *regularity) {
    mpz_clear(regularity->period);
    spans_free(regularity->context, &regularity->zones);
}

Status value_of_one_pile(void *pile_values, const Integers *piles, mpz_ptr value) {
    const PileValues *const values = pile_values;
    return values->at(values->data, piles->items[0], value);
}

static Status difference_at(const ConditionWalk *walk, const Comparison *comparison, mpz_srcptr pile,
                            mpz_ptr result) {
    Context *const context = walk->scope.context;
    INTEGER(value);
    INTEGER(right);
    if (walk->law && (comparison->left->uses | comparison->right->uses) & USES_VALUE)
        TRY(walk->law->value_at(walk->law->data, pile, value));
    PileValues values = {walk->law ? walk->law->value_at : NULL, walk->law ? walk->law->data : NULL};
    const Scope scope = {walk->scope.arguments, pile, value,
                         .elsewhere = &(PositionValues){value_of_one_pile, &values}};
    TRY(expr_evaluate(context, comparison->left, &scope, result));
    TRY(expr_evaluate(context, comparison->right, &scope, right));
    mpz_sub(result, result, right);
    return budget_spend(context, 32 + mpz_size(pile), 0, NO_KNOWN_END);
}

/* Within one class of the period the difference is linear, so it crosses zero once. The zone spans every
 * class's crossing. */
static Status add_zone_by_classes(const ConditionWalk *walk, const Comparison *comparison) {
    INTEGER(pile);
    INTEGER(crossing);
    INTEGER(first);
    INTEGER(last);
    const uint64_t period = mpz_get_ui(comparison->trend->period);
    for (uint64_t residue = 0; residue < period; residue++) {
        mpz_add_ui(pile, walk->start, residue);
        TRY(difference_at(walk, comparison, pile, crossing));
        mpz_neg(crossing, crossing);
        mpz_fdiv_q(crossing, crossing, comparison->trend->rise);
        mpz_addmul_ui(pile, crossing, period);
        if (residue == 0 || mpz_cmp(pile, first) < 0)
            mpz_set(first, pile);
        if (residue == 0 || mpz_cmp(pile, last) > 0)
            mpz_set(last, pile);
    }
    raise_to(first, walk->start);
    return mpz_cmp(first, last) > 0 ? OK
                                    : spans_add(walk->scope.context, &walk->regularity->zones, first, last);
}

/* A monotone difference changes its sign at two piles at most; this finds the one where it reaches `sign`. */
static Status add_zone_by_bisection(const ConditionWalk *walk, const Comparison *comparison, int sign) {
    INTEGER(before);
    INTEGER(reached);
    INTEGER(probe);
    INTEGER(difference);
    const int direction = mpz_sgn(comparison->trend->rise);
    TRY(difference_at(walk, comparison, before, difference));
    if (mpz_sgn(difference) * direction >= sign)
        return OK;
    mpz_tdiv_q(reached, difference, comparison->trend->rise);
    mpz_abs(reached, reached);
    mpz_add_ui(reached, reached, 1);
    mpz_mul(reached, reached, comparison->trend->period);
    for (;;) {
        mpz_add(probe, before, reached);
        mpz_fdiv_q_2exp(probe, probe, 1);
        if (mpz_cmp(probe, before) == 0)
            return spans_add(walk->scope.context, &walk->regularity->zones, before, before);
        TRY(difference_at(walk, comparison, probe, difference));
        mpz_swap(mpz_sgn(difference) * direction >= sign ? reached : before, probe);
    }
}

static Status add_comparison(const ConditionWalk *walk, const Expr *left, const Expr *right) {
    Regularity *const regularity = walk->regularity;
    TREND(trend);
    TREND(other);
    TRY(budget_spend(regularity->context, 128 * (left->size + right->size) + mpz_size(regularity->period), 0,
                     NO_KNOWN_END));
    if (!trend_of(&walk->scope, left, &trend) || !trend_of(&walk->scope, right, &other)) {
        regularity->known = false;
        return OK;
    }
    trend_subtract(&trend, &other);
    if (mpz_sgn(trend.rise) == 0) {
        mpz_lcm(regularity->period, regularity->period, trend.period);
        return OK;
    }
    if (walk->law && walk->law->is_piecewise && (left->uses | right->uses) & USES_VALUE) {
        regularity->known = false; /* it would cross elsewhere under each stretch's values */
        return OK;
    }
    const Comparison comparison = {left, right, &trend};
    const bool monotone = (expr_is_constant(left) && is_monotone(&walk->scope, right)) ||
                          (expr_is_constant(right) && is_monotone(&walk->scope, left));
    if (mpz_cmp_ui(trend.period, monotone ? FEW_CLASSES : MOST_CLASSES) <= 0)
        return add_zone_by_classes(walk, &comparison);
    if (!monotone) {
        regularity->known = false;
        return OK;
    }
    TRY(add_zone_by_bisection(walk, &comparison, 0));
    return add_zone_by_bisection(walk, &comparison, 1);
}

/* In `n % 7 in {1,2,4}` the left side only repeats, so the first member shows the period of all. */
static bool needs_one_comparison(const ConditionWalk *walk, const Expr *membership) {
    TREND(trend);
    return membership->member_count > 1 && expr_members_are_constant(membership) &&
           trend_of(&walk->scope, membership->left, &trend) && mpz_sgn(trend.rise) == 0;
}

static Status add_condition(const ConditionWalk *walk, const Expr *condition) {
    if (!condition || expr_is_constant(condition) || condition->kind == EXPR_LOSING)
        return OK;
    if (condition->kind == EXPR_IN) {
        const size_t count = needs_one_comparison(walk, condition) ? 1 : condition->member_count;
        for (size_t i = 0; walk->regularity->known && i < count; i++) {
            TRY(add_comparison(walk, condition->left, condition->members[i].first));
            if (condition->members[i].last)
                TRY(add_comparison(walk, condition->left, condition->members[i].last));
        }
        return OK;
    }
    const bool is_term = condition->kind == EXPR_TERM_OF;
    if (is_term || expr_sort(condition->kind) == SORT_PROPERTY) {
        TREND(trend);
        walk->regularity->known &=
            trend_of(&walk->scope, is_term ? condition->left : condition, &trend) && !mpz_sgn(trend.rise);
        mpz_lcm(walk->regularity->period, walk->regularity->period, trend.period);
        return OK;
    }
    if (!expr_is_condition(condition->left))
        return add_comparison(walk, condition->left, condition->right);
    TRY(add_condition(walk, condition->left));
    return add_condition(walk, condition->right);
}

/* Moves the start on by whole periods, until a rising pile has reached the law's start in each class. */
static Status wait_for_pile(const ConditionWalk *walk, const Expr *asked) {
    TREND(trend);
    INTEGER(pile);
    INTEGER(periods);
    INTEGER(most);
    walk->regularity->known = walk->regularity->known && trend_of(&walk->scope, asked, &trend) &&
                              mpz_cmp_ui(trend.period, MOST_CLASSES) <= 0;
    if (!walk->regularity->known || mpz_sgn(trend.rise) <= 0)
        return OK;
    const Comparison with_0 = {asked, &(Expr){EXPR_NUMBER, .number = {*WORD(0)}}, &trend};
    for (uint64_t residue = 0; residue < mpz_get_ui(trend.period); residue++) {
        mpz_add_ui(pile, walk->start, residue);
        TRY(difference_at(walk, &with_0, pile, periods));
        mpz_sub(periods, walk->law->start, periods);
        mpz_cdiv_q(periods, periods, trend.rise);
        raise_to(most, periods);
    }
    mpz_mul(most, most, trend.period);
    mpz_add(walk->start, walk->start, most);
    walk->regularity->known = mpz_cmp_ui(most, LONGEST_WAIT) <= 0;
    return OK;
}

/* The inner ones come first, as in value(n + value(n - 3)) the outer pile has no trend before they do. */
static Status wait_for_piles(const ConditionWalk *walk, const Expr *tree) {
    if (!(expr_uses(tree) & USES_ELSEWHERE))
        return OK;
    TRY(wait_for_piles(walk, tree->left));
    TRY(wait_for_piles(walk, tree->right));
    for (size_t i = 0; i < tree->member_count; i++) {
        TRY(wait_for_piles(walk, tree->members[i].first));
        TRY(wait_for_piles(walk, tree->members[i].last));
    }
    return expr_asks_elsewhere(tree->kind) ? wait_for_pile(walk, tree->left) : OK;
}

static Status add_from_start(const ConditionWalk *walk, const Expr *condition) {
    INTEGER(last);
    TRY(wait_for_piles(walk, condition));
    mpz_sub_ui(last, walk->start, 1);
    if (mpz_sgn(walk->start))
        TRY(spans_add(walk->scope.context, &walk->regularity->zones, WORD(0), last));
    return add_condition(walk, condition);
}

void regularity_finish(Regularity *regularity) {
    spans_tidy(&regularity->zones);
}

Status regularity_add(Regularity *regularity, const Expr *condition, const Integers *arguments,
                      const ValueLaw *law) {
    INTEGER(start);
    if (law) {
        mpz_set(start, law->start);
        mpz_lcm(regularity->period, regularity->period, law->trend->period);
    }
    assert(!(expr_uses(condition) & USES_ELSEWHERE) || (law && !law->is_piecewise));
    const ConditionWalk walk = {
        regularity, {regularity->context, arguments, law ? law->trend : NULL}, law, start};
    const Status status = add_from_start(&walk, condition);
    /* A fault may lie in an operand that `and` or `or` keeps from ever being evaluated. */
    if (status == TAKEAWAY_BAD_INPUT)
        regularity->known = false;
    return status == TAKEAWAY_BAD_INPUT ? OK : status;
}
