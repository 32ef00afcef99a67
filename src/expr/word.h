/* Operations in machine words. Each gives false if it overflows, is at fault, or is left to exact
 * arithmetic. */
#pragma once

#include "base/bits.h"
#include "expr/expression.h"

static inline bool fits_word(mpz_srcptr integer, int64_t *result) {
    const uint64_t magnitude = mpz_getlimbn(integer, 0);
    if (mpz_size(integer) > 1 || magnitude > INT64_MAX)
        return false;
    *result = mpz_sgn(integer) < 0 ? -(int64_t)magnitude : (int64_t)magnitude;
    return true;
}

/* For a leaf; false unless it is a numeral or a parameter. */
static inline bool evaluate_constant(const Expr *leaf, const Integers *arguments, int64_t *result) {
    return leaf->kind == EXPR_PARAMETER ? fits_word(arguments[leaf->parameter].items[0], result)
                                        : leaf->kind == EXPR_NUMBER && fits_word(leaf->number, result);
}

static inline int64_t digit_sum_of_word(int64_t x) {
    int64_t sum = 0;
    for (; x > 0; x /= 10)
        sum += x % 10;
    return sum;
}

KERNEL_BODY bool apply_to_words(ExprKind operation, int64_t x, int64_t y, int64_t *result) {
    switch (operation) {
    case EXPR_NEGATE: return !__builtin_sub_overflow(0, x, result);
    case EXPR_NOT: *result = !x; return true;
    case EXPR_POPCOUNT: *result = count_bits((uint64_t)x); return x >= 0;
    case EXPR_DIGITSUM: *result = digit_sum_of_word(x); return x >= 0;
    case EXPR_ADD: return !__builtin_add_overflow(x, y, result);
    case EXPR_SUBTRACT: return !__builtin_sub_overflow(x, y, result);
    case EXPR_MULTIPLY: return !__builtin_mul_overflow(x, y, result);
    case EXPR_DIVIDE: *result = y > 0 ? x / y - (x % y < 0) : 0; return y > 0;
    case EXPR_MODULO: *result = y > 0 ? x % y + (x % y < 0 ? y : 0) : 0; return y > 0;
    case EXPR_MIN: *result = x < y ? x : y; return true;
    case EXPR_MAX: *result = x > y ? x : y; return true;
    case EXPR_GCD: *result = (int64_t)gcd_word((uint64_t)x, (uint64_t)y); return x >= 0 && y >= 0;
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
    case EXPR_VARIABLE:
    case EXPR_PILE_AT:
    case EXPR_OVER_PILES:
    case EXPR_LOSING:
    case EXPR_PERIOD:
    case EXPR_PREPERIOD:
    case EXPR_VALUE_AT:
    case EXPR_LOSING_AT:
    case EXPR_INDEX:
    case EXPR_MEMBER:
    case EXPR_TAKE:
    case EXPR_LEAST_DIGIT:
    case EXPR_GREATEST_DIGIT:
    case EXPR_FIBONACCI:
    case EXPR_ISPRIME:
    case EXPR_IS_FIBONACCI:
    case EXPR_GOLDEN:
    case EXPR_TERM_OF:
    case EXPR_SOME:
    case EXPR_IF:
    case EXPR_BRANCHES:
    case EXPR_POWER:
    case EXPR_FACTORIAL:
    case EXPR_ISQRT:
    case EXPR_IN: break;
    }
    return false;
}
