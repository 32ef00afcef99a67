/* Evaluation in machine words. Whatever it gives up on is done again exactly. */
#include <string.h>

#include "expr/word.h"

static inline bool evaluate_constant(const Expr *leaf, const Integers *arguments, int64_t *result) {
    return leaf->kind == EXPR_PARAMETER ? fits_word(arguments[leaf->parameter].items[0], result)
                                        : leaf->kind == EXPR_NUMBER && fits_word(leaf->number, result);
}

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

/* Each level of a tree has a column on the stack. */
enum { HIGHEST_COLUMN_TREE = 32 };

static bool evaluate_set_column(const Expr *set, size_t count, int64_t *results) {
    int64_t inside[COLUMN_SIZE] = {0};
    for (const Member *member = set->members; member && member < set->members + set->member_count; member++) {
        const Expr *const end = member->last ? member->last : member->first;
        int64_t first;
        int64_t last;
        if (member->first->kind != EXPR_NUMBER || end->kind != EXPR_NUMBER ||
            !fits_word(member->first->number, &first) || !fits_word(end->number, &last))
            return false;
        for (size_t i = 0; i < count; i++)
            inside[i] |= (first <= results[i]) & (results[i] <= last);
    }
    memcpy(results, inside, count * sizeof *results);
    return true;
}

static bool evaluate_leaf_column(const Expr *leaf, const Integers *arguments, int64_t first,
                                 const uint32_t *values, size_t count, int64_t *results) {
    int64_t constant = 0;
    if (leaf->kind != EXPR_PILE && leaf->kind != EXPR_VALUE && leaf->kind != EXPR_LOSING &&
        !evaluate_constant(leaf, arguments, &constant))
        return false;
    for (size_t i = 0; i < count; i++)
        results[i] = leaf->kind == EXPR_PILE     ? first + (int64_t)i
                     : leaf->kind == EXPR_VALUE  ? values[i]
                     : leaf->kind == EXPR_LOSING ? !values[i]
                                                 : constant;
    return true;
}

/* Both sides of `and` and `or` are evaluated, so it gives up even on a fault that they would step round. */
bool expr_evaluate_column(const Expr *expr, const Integers *arguments, int64_t first, const uint32_t *values,
                          size_t count, int64_t *results) {
    assert(count <= COLUMN_SIZE);
    if (!expr->left)
        return evaluate_leaf_column(expr, arguments, first, values, count, results);
    int64_t right[COLUMN_SIZE] = {0};
    if (expr->height > HIGHEST_COLUMN_TREE ||
        !expr_evaluate_column(expr->left, arguments, first, values, count, results) ||
        (expr->right && !expr_evaluate_column(expr->right, arguments, first, values, count, right)))
        return false;
    if (expr->kind == EXPR_IN)
        return evaluate_set_column(expr, count, results);
    bool fit = true;
    for (size_t i = 0; i < count; i++)
        fit &= apply_to_words(expr->kind, results[i], right[i], &results[i]);
    return fit;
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
