#include "expr/trend.h"

static bool constant_of(const TrendScope *scope, const Expr *expr, mpz_ptr value) {
    return expr_constant_value(scope->context, expr, scope->arguments, value);
}

static bool divisor_of(const TrendScope *scope, const Expr *expr, mpz_ptr divisor) {
    return constant_of(scope, expr->right, divisor) && mpz_sgn(divisor) != 0;
}

/* For a product with a constant: that constant, and the other factor. */
static const Expr *scaled_factor(const TrendScope *scope, const Expr *product, mpz_ptr constant) {
    if (constant_of(scope, product->left, constant))
        return product->right;
    return constant_of(scope, product->right, constant) ? product->left : NULL;
}

/* Lengthens the period until the rise is a multiple of `divisor`. */
static void align_rise(Trend *trend, mpz_srcptr divisor) {
    INTEGER(factor);
    mpz_gcd(factor, trend->rise, divisor);
    mpz_divexact(factor, divisor, factor);
    mpz_abs(factor, factor);
    mpz_mul(trend->period, trend->period, factor);
    mpz_mul(trend->rise, trend->rise, factor);
    assert(mpz_sgn(trend->period) > 0 && mpz_divisible_p(trend->rise, divisor));
}

void trend_subtract(Trend *trend, const Trend *other) {
    INTEGER(common);
    INTEGER(factor);
    mpz_lcm(common, trend->period, other->period);
    mpz_divexact(factor, common, trend->period);
    mpz_mul(trend->rise, trend->rise, factor);
    mpz_divexact(factor, common, other->period);
    mpz_submul(trend->rise, other->rise, factor);
    mpz_swap(trend->period, common);
}

/* Makes `period` a multiple of a period of `expr` mod `modulus`. */
static bool add_period_mod(const TrendScope *scope, const Expr *expr, mpz_srcptr modulus, mpz_ptr period) {
    INTEGER(constant);
    const ExprKind kind = expr_is_constant(expr) ? EXPR_NUMBER : expr->kind;
    if (kind == EXPR_ADD || kind == EXPR_SUBTRACT || kind == EXPR_MULTIPLY)
        return add_period_mod(scope, expr->left, modulus, period) &&
               add_period_mod(scope, expr->right, modulus, period);
    if (kind == EXPR_DIVIDE && divisor_of(scope, expr, constant))
        return checked_multiply(scope->context, constant, constant, modulus) == OK &&
               add_period_mod(scope, expr->left, constant, period);
    /* A digit sum is its number mod 9, if that is never negative. */
    if (kind == EXPR_NEGATE ||
        (kind == EXPR_POWER && constant_of(scope, expr->right, constant) && mpz_sgn(constant) >= 0) ||
        (kind == EXPR_DIGITSUM && expr->left->kind == EXPR_PILE && mpz_divisible_p(WORD(9), modulus)))
        return add_period_mod(scope, expr->left, modulus, period);
    TREND(trend);
    if (!trend_of(scope, expr, &trend))
        return false;
    align_rise(&trend, modulus);
    mpz_lcm(period, period, trend.period);
    return true;
}

/* An `if` has a trend when its condition is periodic, and its branches rise at one rate. */
static bool trend_of_choice(const TrendScope *scope, const Expr *choice, Trend *trend) {
    TREND(condition);
    TREND(difference);
    if (!trend_of(scope, choice->left, &condition) || !trend_of(scope, choice->right->left, trend) ||
        !trend_of(scope, choice->right->right, &difference))
        return false;
    trend_subtract(&difference, trend);
    trend_subtract(&condition, &difference);
    trend_subtract(trend, &condition); /* which lengthens its period to theirs */
    return mpz_sgn(difference.rise) == 0;
}

/* Sums have trends; any other function has one if its operands are periodic. */
static bool trend_of_operands(const TrendScope *scope, const Expr *expr, Trend *trend) {
    TREND(right);
    if (!expr->left || !expr_members_are_constant(expr))
        return false;
    if (expr->kind == EXPR_IF)
        return trend_of_choice(scope, expr, trend);
    if (!trend_of(scope, expr->left, trend) || (expr->right && !trend_of(scope, expr->right, &right)))
        return false;
    if (expr->kind == EXPR_NEGATE)
        mpz_neg(trend->rise, trend->rise);
    else if (expr->kind == EXPR_ADD)
        mpz_neg(right.rise, right.rise);
    else if (expr->kind != EXPR_SUBTRACT && (mpz_sgn(trend->rise) || mpz_sgn(right.rise)))
        return false;
    trend_subtract(trend, &right);
    return true;
}

/* Once the pile that is asked about has risen by some whole periods, its value has risen once for each. */
static bool trend_elsewhere(const TrendScope *scope, const Expr *expr, Trend *trend) {
    if (!scope->value || expr->right || !trend_of(scope, expr->left, trend) || mpz_sgn(trend->rise) < 0)
        return false;
    align_rise(trend, scope->value->period);
    mpz_divexact(trend->rise, trend->rise, scope->value->period);
    mpz_mul(trend->rise, trend->rise, expr->kind == EXPR_VALUE_AT ? scope->value->rise : WORD(0));
    return true;
}

bool trend_of(const TrendScope *scope, const Expr *expr, Trend *trend) {
    mpz_set_ui(trend->period, 1);
    mpz_set_ui(trend->rise, expr->kind == EXPR_PILE);
    if (expr_is_constant(expr) || expr->kind == EXPR_PILE)
        return true;
    if (expr->kind == EXPR_VALUE) {
        if (scope->value)
            trend_subtract(trend, scope->value);
        mpz_neg(trend->rise, trend->rise);
        return scope->value != NULL;
    }
    if (expr_asks_elsewhere(expr->kind))
        return trend_elsewhere(scope, expr, trend);
    INTEGER(constant);
    const Expr *const factor = expr->kind == EXPR_MULTIPLY ? scaled_factor(scope, expr, constant) : NULL;
    if (factor)
        return trend_of(scope, factor, trend) &&
               checked_multiply(scope->context, trend->rise, trend->rise, constant) == OK;
    if (expr->kind == EXPR_MODULO && divisor_of(scope, expr, constant))
        return add_period_mod(scope, expr->left, constant, trend->period);
    if (expr->kind == EXPR_DIVIDE && divisor_of(scope, expr, constant)) {
        if (!trend_of(scope, expr->left, trend))
            return false;
        align_rise(trend, constant);
        mpz_divexact(trend->rise, trend->rise, constant);
        return true;
    }
    return trend_of_operands(scope, expr, trend);
}

enum { MAY_RISE = 1, MAY_FALL = 2 };

static unsigned reversed(unsigned directions) {
    return (directions & MAY_RISE ? MAY_FALL : 0U) | (directions & MAY_FALL ? MAY_RISE : 0U);
}

static unsigned directions_of(const TrendScope *scope, const Expr *expr) {
    INTEGER(constant);
    if (expr_is_constant(expr) || expr->kind == EXPR_PILE)
        return expr->kind == EXPR_PILE ? MAY_RISE : 0;
    if (expr->kind == EXPR_NEGATE)
        return reversed(directions_of(scope, expr->left));
    if (expr->kind == EXPR_ADD)
        return directions_of(scope, expr->left) | directions_of(scope, expr->right);
    if (expr->kind == EXPR_SUBTRACT)
        return directions_of(scope, expr->left) | reversed(directions_of(scope, expr->right));
    const Expr *const scaled = expr->kind == EXPR_MULTIPLY ? scaled_factor(scope, expr, constant)
                               : expr->kind == EXPR_DIVIDE && divisor_of(scope, expr, constant) ? expr->left
                                                                                                : NULL;
    if (!scaled)
        return MAY_RISE | MAY_FALL;
    return mpz_sgn(constant) < 0 ? reversed(directions_of(scope, scaled)) : directions_of(scope, scaled);
}

bool is_monotone(const TrendScope *scope, const Expr *expr) {
    return directions_of(scope, expr) != (MAY_RISE | MAY_FALL);
}
