/* Recognising one condition in another spelling. Every rewriting here keeps the meaning. */
#include "game/expression.h"

typedef struct {
    Context *context;
    Scope scope;
} Matcher;

static bool constant_value(const Matcher *matcher, const Expr *expr, mpz_ptr value) {
    return expr_is_constant(expr) && expr_evaluate(matcher->context, expr, &matcher->scope, value) == OK;
}

/* Looks through `x * 1` and `x / 1`, which parameters often make. */
static const Expr *without_units(const Matcher *matcher, const Expr *expr) {
    INTEGER(value);
    while ((expr->kind == EXPR_MULTIPLY || expr->kind == EXPR_DIVIDE) &&
           constant_value(matcher, expr->right, value) && equals_word(value, 1))
        expr = expr->left;
    return expr;
}

static bool commutes(ExprKind kind) {
    return kind == EXPR_ADD || kind == EXPR_MULTIPLY || kind == EXPR_MIN || kind == EXPR_MAX ||
           kind == EXPR_GCD || kind == EXPR_XOR || kind == EXPR_EQUAL || kind == EXPR_UNEQUAL;
}

static bool same_number(const Matcher *matcher, const Expr *a, const Expr *b);

static bool same_operands(const Matcher *matcher, const Expr *a, const Expr *b) {
    return (same_number(matcher, a->left, b->left) && same_number(matcher, a->right, b->right)) ||
           (commutes(a->kind) && same_number(matcher, a->left, b->right) &&
            same_number(matcher, a->right, b->left));
}

static bool same_number(const Matcher *matcher, const Expr *a, const Expr *b) {
    if (!a || !b)
        return a == b;
    if (expr_is_constant(a) || expr_is_constant(b)) {
        INTEGER(x);
        INTEGER(y);
        return constant_value(matcher, a, x) && constant_value(matcher, b, y) && mpz_cmp(x, y) == 0;
    }
    a = without_units(matcher, a);
    b = without_units(matcher, b);
    return a->kind == b->kind && same_operands(matcher, a, b);
}

static bool same_membership(const Matcher *matcher, const Expr *a, const Expr *b) {
    bool same = a->member_count == b->member_count && same_number(matcher, a->left, b->left);
    for (size_t i = 0; same && i < a->member_count; i++)
        same = same_number(matcher, a->members[i].first, b->members[i].first) &&
               same_number(matcher, a->members[i].last, b->members[i].last);
    return same;
}

static bool is_equality(const Expr *expr) {
    return expr->kind == EXPR_EQUAL || expr->kind == EXPR_UNEQUAL;
}

static bool is_order(const Expr *expr) {
    return expr->kind == EXPR_LESS || expr->kind == EXPR_LESS_EQUAL;
}

/* Whether `a` is `b`, or with `negated` its opposite. */
static bool same_condition(const Matcher *matcher, const Expr *a, const Expr *b, bool negated) {
    if (a->kind == EXPR_NOT)
        return same_condition(matcher, a->left, b, !negated);
    if (b->kind == EXPR_NOT)
        return same_condition(matcher, a, b->left, !negated);
    if (is_equality(a) && is_equality(b))
        return (a->kind != b->kind) == negated && same_operands(matcher, a, b);
    if (is_order(a) && is_order(b) && negated)
        return a->kind != b->kind && same_number(matcher, a->left, b->right) &&
               same_number(matcher, a->right, b->left);
    if (a->kind == EXPR_LOSING && b->kind == EXPR_LOSING)
        return !negated;
    if (a->kind == EXPR_IN && b->kind == EXPR_IN)
        return !negated && same_membership(matcher, a, b);
    if (is_order(a))
        return a->kind == b->kind && same_operands(matcher, a, b);

    const bool is_junction = a->kind == EXPR_AND || a->kind == EXPR_OR;
    const bool comparable = is_junction ? (b->kind == EXPR_AND || b->kind == EXPR_OR) &&
                                              (a->kind != b->kind) == negated /* De Morgan */
                                        : a->kind == EXPR_IFF && b->kind == EXPR_IFF;
    if (!comparable)
        return false;
    for (int swapped = 0; swapped < 2; swapped++)
        for (int flipped = 0; flipped < (is_junction ? 1 : 2); flipped++) {
            const bool left_negated = is_junction ? negated : flipped != 0;
            const bool right_negated = is_junction ? negated : (flipped != 0) != negated;
            if (same_condition(matcher, a->left, swapped ? b->right : b->left, left_negated) &&
                same_condition(matcher, a->right, swapped ? b->left : b->right, right_negated))
                return true;
        }
    return false;
}

bool expr_same_condition(Context *context, const Expr *a, const Expr *b, const Integers *arguments) {
    const Matcher matcher = {context, {.arguments = arguments}};
    return same_condition(&matcher, a, b, false);
}
