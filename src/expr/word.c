/* Evaluation in machine words. Whatever it gives up on is done again exactly. */
#include <string.h>

#include "base/bits.h"
#include "expr/expression.h"

static inline bool fits(mpz_srcptr integer, int64_t *result) {
    const uint64_t magnitude = mpz_getlimbn(integer, 0);
    if (mpz_size(integer) > 1 || magnitude > INT64_MAX)
        return false;
    *result = mpz_sgn(integer) < 0 ? -(int64_t)magnitude : (int64_t)magnitude;
    return true;
}

static inline bool evaluate_constant(const Expr *leaf, const Integers *arguments, int64_t *result) {
    return leaf->kind == EXPR_PARAMETER ? fits(arguments[leaf->parameter].items[0], result)
                                        : leaf->kind == EXPR_NUMBER && fits(leaf->number, result);
}

static bool evaluate_leaf(const Expr *leaf, const Scope *scope, int64_t *result) {
    *result = scope->losing;
    mpz_srcptr variable = scope_variable(scope, leaf->kind);
    return variable ? fits(variable, result)
                    : leaf->kind == EXPR_LOSING || evaluate_constant(leaf, scope->arguments, result);
}

KERNEL_BODY bool apply(ExprKind operation, int64_t x, int64_t y, int64_t *result) {
    switch (operation) {
    case EXPR_NEGATE: return !__builtin_sub_overflow(0, x, result);
    case EXPR_NOT: *result = !x; return true;
    case EXPR_POPCOUNT: *result = count_bits((uint64_t)x); return x >= 0;
    case EXPR_DIGITSUM:
        for (*result = 0; x > 0; x /= 10)
            *result += x % 10;
        return x == 0;
    case EXPR_ADD: return !__builtin_add_overflow(x, y, result);
    case EXPR_SUBTRACT: return !__builtin_sub_overflow(x, y, result);
    case EXPR_MULTIPLY: return !__builtin_mul_overflow(x, y, result);
    case EXPR_DIVIDE: *result = y > 0 ? x / y - (x % y < 0) : 0; return y > 0;
    case EXPR_MODULO: *result = y > 0 ? x % y + (x % y < 0 ? y : 0) : 0; return y > 0;
    case EXPR_MIN: *result = x < y ? x : y; return true;
    case EXPR_MAX: *result = x > y ? x : y; return true;
    case EXPR_XOR: *result = x ^ y; return true;
    case EXPR_BITAND:
    case EXPR_AND: *result = x & y; return true;
    case EXPR_BITOR:
    case EXPR_OR: *result = x | y; return true;
    case EXPR_ABS: *result = x; return x >= 0 || !__builtin_sub_overflow(0, x, result);
    case EXPR_BITLENGTH: *result = x ? highest_bit((uint64_t)x) + 1 : 0; return x >= 0;
    case EXPR_TRAILING_ZEROS: *result = x ? lowest_bit((uint64_t)x) : 0; return x >= 0;
    case EXPR_EQUAL:
    case EXPR_IFF: *result = x == y; return true;
    case EXPR_UNEQUAL: *result = x != y; return true;
    case EXPR_LESS: *result = x < y; return true;
    case EXPR_LESS_EQUAL:
    case EXPR_IMPLIES: *result = x <= y; return true;
    case EXPR_NUMBER:
    case EXPR_PILE:
    case EXPR_VALUE:
    case EXPR_PARAMETER:
    case EXPR_LOSING:
    case EXPR_INDEX:
    case EXPR_MEMBER:
    case EXPR_TAKE:
    case EXPR_LEAST_DIGIT:
    case EXPR_GREATEST_DIGIT:
    case EXPR_FIBONACCI:
    case EXPR_ISPRIME:
    case EXPR_IF:
    case EXPR_BRANCHES:
    case EXPR_POWER:
    case EXPR_FACTORIAL:
    case EXPR_GCD:
    case EXPR_ISQRT:
    case EXPR_IN: break;
    }
    return false;
}

/* Most operands are numerals or the pile, and need no call. */
static inline bool evaluate_operand(const Expr *expr, const Scope *scope, int64_t *result) {
    if (expr->kind == EXPR_NUMBER || expr->kind == EXPR_PILE)
        return fits(expr->kind == EXPR_PILE ? scope->pile : expr->number, result);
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
            !fits(member->first->number, &first) || !fits(end->number, &last))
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
        fit &= apply(expr->kind, results[i], right[i], &results[i]);
    return fit;
}

bool expr_evaluate_word(const Expr *expr, const Scope *scope, int64_t *result) {
    int64_t x = 0;
    int64_t y = 0;
    if (!expr->left)
        return evaluate_leaf(expr, scope, result);
    if (!evaluate_operand(expr->left, scope, &x))
        return false;
    if (expr->kind == EXPR_IN)
        return evaluate_membership(expr, scope, x, result);
    if (expr->kind == EXPR_IF)
        return evaluate_operand(x ? expr->right->left : expr->right->right, scope, result);
    if (expr->kind == EXPR_AND || expr->kind == EXPR_OR || expr->kind == EXPR_IMPLIES) {
        *result = expr->kind != EXPR_AND;
        return (x != 0) == (expr->kind == EXPR_OR) || expr_evaluate_word(expr->right, scope, result);
    }
    return (!expr->right || evaluate_operand(expr->right, scope, &y)) && apply(expr->kind, x, y, result);
}
