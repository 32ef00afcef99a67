/* Evaluation in machine words. Whatever it gives up on is done again exactly. */
#include "base/bits.h"
#include "expr/expression.h"

static bool fits(mpz_srcptr integer, int64_t *result) {
    const uint64_t magnitude = mpz_getlimbn(integer, 0);
    if (mpz_size(integer) > 1 || magnitude > INT64_MAX)
        return false;
    *result = mpz_sgn(integer) < 0 ? -(int64_t)magnitude : (int64_t)magnitude;
    return true;
}

static inline bool apply(const Expr *expr, const Scope *scope, int64_t x, int64_t y, int64_t *result) {
    switch (expr->kind) {
    case EXPR_NUMBER: return fits(expr->number, result);
    case EXPR_PILE: return fits(scope->pile, result);
    case EXPR_VALUE: return fits(scope->value, result);
    case EXPR_PARAMETER: return fits(scope->arguments[expr->parameter].items[0], result);
    case EXPR_LOSING: *result = scope->losing; return true;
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
    case EXPR_EQUAL:
    case EXPR_IFF: *result = x == y; return true;
    case EXPR_UNEQUAL: *result = x != y; return true;
    case EXPR_LESS: *result = x < y; return true;
    case EXPR_LESS_EQUAL: *result = x <= y; return true;
    case EXPR_INDEX:
    case EXPR_POWER:
    case EXPR_FACTORIAL:
    case EXPR_GCD:
    case EXPR_ISQRT:
    case EXPR_IN:
    case EXPR_AND:
    case EXPR_OR:
    case EXPR_IMPLIES: break;
    }
    return false;
}

static bool evaluate_membership(const Expr *expr, const Scope *scope, int64_t x, int64_t *result) {
    *result = 0;
    for (size_t i = 0; !*result && i < expr->member_count; i++) {
        int64_t end;
        if (!expr_evaluate_word(expr->members[i].first, scope, &end))
            return false;
        if (x < end)
            continue;
        if (expr->members[i].last && !expr_evaluate_word(expr->members[i].last, scope, &end))
            return false;
        *result = x <= end;
    }
    return true;
}

bool expr_evaluate_word(const Expr *expr, const Scope *scope, int64_t *result) {
    int64_t x = 0;
    int64_t y = 0;
    if (expr->left && !expr_evaluate_word(expr->left, scope, &x))
        return false;
    if (expr->kind == EXPR_IN)
        return evaluate_membership(expr, scope, x, result);
    if (expr->kind == EXPR_AND || expr->kind == EXPR_OR || expr->kind == EXPR_IMPLIES) {
        *result = expr->kind != EXPR_AND;
        return (x != 0) == (expr->kind == EXPR_OR) || expr_evaluate_word(expr->right, scope, result);
    }
    return (!expr->right || expr_evaluate_word(expr->right, scope, &y)) && apply(expr, scope, x, y, result);
}
