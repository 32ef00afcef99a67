/* Interval arithmetic. docs/proofs/ gives each rule. */
#include "expr/growth.h"

#include <math.h>

/* A tree such as k*(3*k-1) shows its growth only from some small k on. So many are evaluated instead. */
enum { MOST_EVALUATED = 8 };

static const double largest = 1 << 30;
static const Interval anything = {-INFINITY, INFINITY};
static const Interval natural = {0, INFINITY};

static Interval rounded(double least, double most) {
    return (Interval){least < -largest ? -INFINITY : fmin(least, largest),
                      most > largest ? INFINITY : fmax(most, -largest)};
}

static Interval sum(Interval a, Interval b) {
    return rounded(a.least + b.least, a.most + b.most);
}

static Interval negated(Interval a) {
    return (Interval){-a.most, -a.least};
}

static double times(double a, double b) {
    return fabs(a) > 0 && fabs(b) > 0 ? a * b : 0;
}

Interval unrounded_product(Interval a, Interval b) {
    const double corners[] = {times(a.least, b.least), times(a.least, b.most), times(a.most, b.least),
                              times(a.most, b.most)};
    return (Interval){fmin(fmin(corners[0], corners[1]), fmin(corners[2], corners[3])),
                      fmax(fmax(corners[0], corners[1]), fmax(corners[2], corners[3]))};
}

static Interval product(Interval a, Interval b) {
    const Interval bounds = unrounded_product(a, b);
    return rounded(bounds.least, bounds.most);
}

/* By a positive divisor, rounded either way. */
static Interval quotient(Interval a, Interval b) {
    return rounded(floor(a.least / (a.least < 0 ? b.least : b.most)),
                   ceil(a.most / (a.most > 0 ? b.least : b.most)));
}

static bool never_falls(const Growth *growth) {
    return growth->step.least >= 0;
}

static Growth growth_of_sum(Growth a, Growth b) {
    return (Growth){sum(a.value, b.value), sum(a.step, b.step),
                    (a.tends_to_infinity && (never_falls(&b) || isfinite(b.value.least))) ||
                        (b.tends_to_infinity && (never_falls(&a) || isfinite(a.value.least)))};
}

static Growth growth_of_negation(Growth a) {
    return (Growth){negated(a.value), negated(a.step), false};
}

static Growth growth_of_product(Growth a, Growth b) {
    return (Growth){product(a.value, b.value),
                    sum(sum(product(a.value, b.step), product(b.value, a.step)), product(a.step, b.step)),
                    (a.tends_to_infinity && (b.tends_to_infinity || b.value.least >= 1)) ||
                        (b.tends_to_infinity && a.value.least >= 1)};
}

static Growth growth_of_quotient(Growth a, Growth b) {
    if (b.value.least < 1)
        return (Growth){anything, anything, false};
    if (never_falls(&b) && b.step.most <= 0)
        return (Growth){quotient(a.value, b.value), quotient(a.step, b.value), a.tends_to_infinity};
    const bool never_rises = a.value.least >= 0 && a.step.most <= 0 && never_falls(&b);
    return (Growth){quotient(a.value, b.value), never_rises ? negated(natural) : anything, false};
}

/* A power's steps only grow with its base and its exponent, so the first is the least. */
static Growth growth_of_power(Growth a, Growth b) {
    if (a.value.least < 0 || b.value.least < 0 || a.value.least + b.value.least < 1)
        return (Growth){anything, anything, false};
    const double least = round(pow(a.value.least, b.value.least));
    Growth result = {rounded(least, INFINITY), anything,
                     (a.tends_to_infinity && b.value.least >= 1) ||
                         (b.tends_to_infinity && a.value.least >= 2)};
    if (never_falls(&a) && never_falls(&b)) {
        const double next = round(pow(a.value.least + a.step.least, b.value.least + b.step.least));
        result.step = rounded(least > largest ? 0 : next - least, INFINITY);
    }
    return result;
}

static Growth growth_of_extreme(Growth a, Growth b, bool is_max) {
    double (*const pick)(double, double) = is_max ? fmax : fmin;
    return (Growth){{pick(a.value.least, b.value.least), pick(a.value.most, b.value.most)},
                    {fmin(a.step.least, b.step.least), fmax(a.step.most, b.step.most)},
                    is_max ? a.tends_to_infinity || b.tends_to_infinity
                           : a.tends_to_infinity && b.tends_to_infinity};
}

/* For a function on the natural numbers that never falls, has no bound, and is positive at 1. */
static Growth growth_of_rising(Growth a, bool has_unit_steps) {
    if (a.value.least < 0 || !never_falls(&a))
        return (Growth){natural, anything, false};
    return (Growth){{fmin(a.value.least, 1), INFINITY},
                    {0, has_unit_steps ? a.step.most : INFINITY},
                    a.tends_to_infinity};
}

static Growth growth_of_leaf(const GrowthScope *scope, const Expr *leaf) {
    const ExprKind kind = leaf->kind;
    if (kind == EXPR_LEAST_DIGIT || kind == EXPR_GREATEST_DIGIT)
        return (Growth){{0, 9}, anything, false};
    const double least = kind == EXPR_PILE     ? 1
                         : kind == EXPR_INDEX  ? scope->least_index
                         : kind == EXPR_MEMBER ? scope->least_member
                                               : -INFINITY;
    return (Growth){{least, INFINITY}, {1, 1}, true};
}

static Growth growth_by_kind(const GrowthScope *scope, const Expr *expr) {
    const ExprKind kind = expr->kind;
    if (kind == EXPR_IF || expr_is_condition(expr))
        return (Growth){anything, anything, false};
    if (!expr->left)
        return growth_of_leaf(scope, expr);
    const Growth a = growth_of(scope, expr->left);
    const Growth b = expr->right ? growth_of(scope, expr->right) : a;
    if (kind == EXPR_ADD || kind == EXPR_SUBTRACT)
        return growth_of_sum(a, kind == EXPR_ADD ? b : growth_of_negation(b));
    if (kind == EXPR_MIN || kind == EXPR_MAX)
        return growth_of_extreme(a, b, kind == EXPR_MAX);
    if (kind == EXPR_ISQRT || kind == EXPR_BITLENGTH || kind == EXPR_FACTORIAL || kind == EXPR_FIBONACCI)
        return growth_of_rising(a, kind == EXPR_ISQRT || kind == EXPR_BITLENGTH);
    if (kind == EXPR_ABS)
        return a.value.least >= 0 ? a : (Growth){natural, anything, false};
    return kind == EXPR_NEGATE     ? growth_of_negation(a)
           : kind == EXPR_MULTIPLY ? growth_of_product(a, b)
           : kind == EXPR_DIVIDE   ? growth_of_quotient(a, b)
           : kind == EXPR_POWER
               ? growth_of_power(a, b)
               : (Growth){kind == EXPR_MODULO && b.value.least >= 1 ? natural : anything, anything, false};
}

Growth growth_of(const GrowthScope *scope, const Expr *expr) {
    Growth growth = {anything, anything, false};
    INTEGER(constant);
    if (!expr_is_constant(expr)) {
        growth = growth_by_kind(scope, expr);
    } else if (expr_constant_value(scope->context, expr, scope->arguments, constant)) {
        const double value = mpz_size(constant) > 1 ? 2 * largest * mpz_sgn(constant) : mpz_get_d(constant);
        growth.value = rounded(value, value);
    }
    if (!(expr->uses & scope->variable))
        return (Growth){growth.value, {0, 0}, false};
    growth.tends_to_infinity = growth.tends_to_infinity || growth.step.least >= 1;
    return growth;
}

static bool first_step_rises(const GrowthScope *scope, const Expr *expr, double from) {
    INTEGER(x);
    INTEGER(before);
    INTEGER(after);
    const Scope values = {.arguments = scope->arguments, .index = x, .member = x};
    if (!isfinite(from) || expr->uses & ~(scope->variable | USES_PARAMETER))
        return false;
    mpz_set_d(x, from);
    if (expr_evaluate(scope->context, expr, &values, before) != OK)
        return false;
    mpz_add_ui(x, x, 1);
    return expr_evaluate(scope->context, expr, &values, after) == OK && mpz_cmp(before, after) <= 0;
}

bool rises_for_ever(const GrowthScope *scope, const Expr *expr) {
    GrowthScope later = *scope;
    double *const least = scope->variable == USES_INDEX ? &later.least_index : &later.least_member;
    for (int evaluated = 0; evaluated <= MOST_EVALUATED; evaluated++) {
        const Growth growth = growth_of(&later, expr);
        if (never_falls(&growth) && growth.tends_to_infinity)
            return true;
        if (*least >= largest || !first_step_rises(&later, expr, *least))
            break;
        *least += 1;
    }
    return false;
}
