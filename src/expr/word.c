/* Evaluation in machine words. Whatever it gives up on is done again exactly. */
#include "expr/word.h"

static bool evaluate_leaf(const Expr *leaf, const Scope *scope, int64_t *result) {
    *result = scope->losing;
    mpz_srcptr variable =
        leaf->kind == EXPR_VARIABLE ? scope->variables[leaf->parameter] : scope_variable(scope, leaf->kind);
    return variable ? fits_word(variable, result)
                    : leaf->kind == EXPR_LOSING || evaluate_constant(leaf, scope->arguments, result);
}

/* Most operands are numerals or the pile, and need no call. */
static inline bool evaluate_operand(const Expr *expr, const Scope *scope, int64_t *result) {
    if (expr->kind == EXPR_NUMBER || expr->kind == EXPR_PILE)
        return fits_word(expr->kind == EXPR_PILE ? scope->pile : expr->number, result);
    return expr_evaluate_word(expr, scope, result);
}

static bool evaluate_membership(const Expr *expr, const Scope *scope, int64_t x, int64_t *result) {
    *result = 0;
    for (size_t i = 0; !*result && i < expr->member_count; i++) {
        int64_t end;
        if (!evaluate_operand(expr->members[i].first, scope, &end))
            return false;
        if (x < end)
            continue;
        if (expr->members[i].last && !evaluate_operand(expr->members[i].last, scope, &end))
            return false;
        *result = x <= end;
    }
    return true;
}

bool expr_evaluate_word(const Expr *expr, const Scope *scope, int64_t *result) {
    int64_t x = 0;
    int64_t y = 0;
    if (!expr->left)
        return evaluate_leaf(expr, scope, result);
    if (expr->kind == EXPR_OVER_PILES || !evaluate_operand(expr->left, scope, &x))
        return false;
    if (expr->kind == EXPR_IN)
        return evaluate_membership(expr, scope, x, result);
    if (expr->kind == EXPR_IF)
        return evaluate_operand(x ? expr->right->left : expr->right->right, scope, result);
    if (expr->kind == EXPR_AND || expr->kind == EXPR_OR || expr->kind == EXPR_IMPLIES) {
        *result = expr->kind != EXPR_AND;
        return (x != 0) == (expr->kind == EXPR_OR) || expr_evaluate_word(expr->right, scope, result);
    }
    return (!expr->right || evaluate_operand(expr->right, scope, &y)) &&
           apply_to_words(expr->kind, x, y, result);
}
