#include "expr/column.h"

#include <math.h>
#include <string.h>

#include "expr/word.h"

/* Each level of a tree has columns on the stack. */
enum { HIGHEST_TREE = 32 };

static bool power_of_word(int64_t base, int64_t exponent, int64_t *result) {
    bool fits = exponent >= 0;
    for (*result = 1; fits && exponent; exponent /= 2)
        fits = (exponent % 2 == 0 || !__builtin_mul_overflow(*result, base, result)) &&
               (exponent == 1 || !__builtin_mul_overflow(base, base, &base));
    return fits;
}

/* As apply_to_words(), with a few more operations. */
KERNEL_BODY bool apply_in_row(ExprKind operation, const PrimeBits *primes, int64_t x, int64_t y,
                              int64_t *result) {
    *result = 0;
    if (operation == EXPR_POWER)
        return power_of_word(x, y, result);
    if (operation == EXPR_ISPRIME) {
        *result = primes && is_listed_prime(primes, x);
        return primes != NULL;
    }
    if (operation == EXPR_ISQRT) { /* a double's root of so small a number can't round up to a whole one */
        const bool is_small = x >= 0 && x < (int64_t)1 << 50;
        *result = is_small ? (int64_t)sqrt((double)x) : 0;
        return is_small;
    }
    if (operation == EXPR_LEAST_DIGIT || operation == EXPR_GREATEST_DIGIT) {
        const unsigned digits = digits_of_word((uint64_t)x);
        *result = !digits ? 0 : operation == EXPR_LEAST_DIGIT ? lowest_bit(digits) : highest_bit(digits);
        return x >= 0;
    }
    return apply_to_words(operation, x, y, result);
}

KERNEL_BODY uint64_t apply_in_rows(ExprKind operation, const Columns *columns, int64_t *restrict left,
                                   const int64_t *restrict right) {
    const size_t count = columns->count;
    uint64_t failed = 0;
    EACH_ROW (count)
        if (__builtin_expect(!apply_in_row(operation, columns->primes, left[row], right[row], &left[row]), 0))
            failed |= (uint64_t)1 << row;
    return failed;
}

/* False, with nothing changed, unless each row has a natural number below 2^31 and a positive one. Doubles
 * hold those exactly, and their quotient is too precise to round up to a whole number. It is the quicker
 * division. */
KERNEL_BODY bool divide_small(ExprKind operation, size_t count, int64_t *restrict left,
                              const int64_t *restrict right) {
    uint64_t bits = 0;
    EACH_ROW (count)
        bits |= (uint64_t)left[row] | (uint64_t)right[row] | ((uint64_t)right[row] - 1);
    if (bits > INT32_MAX)
        return false;
    EACH_ROW (count) {
        const int32_t x = (int32_t)left[row];
        const int32_t y = (int32_t)right[row];
        const int32_t quotient = (int32_t)((double)x / (double)y);
        left[row] = operation == EXPR_DIVIDE ? quotient : x - quotient * y;
    }
    return true;
}

/* The results replace the left operands. The commonest operations each get a loop of their own. */
static uint64_t apply(ExprKind operation, const Columns *columns, int64_t *left, const int64_t *right) {
    if (operation == EXPR_DIVIDE
            ? divide_small(EXPR_DIVIDE, columns->count, left, right)
            : operation == EXPR_MODULO && divide_small(EXPR_MODULO, columns->count, left, right))
        return 0;
    if (operation == EXPR_ISPRIME && columns->primes)
        columns->primes->is_wanted = true;
#define OWN_LOOP(kind)       \
    if (operation == (kind)) \
    return apply_in_rows(kind, columns, left, right)
    OWN_LOOP(EXPR_ADD);
    OWN_LOOP(EXPR_SUBTRACT);
    OWN_LOOP(EXPR_MULTIPLY);
    OWN_LOOP(EXPR_BITAND);
    OWN_LOOP(EXPR_EQUAL);
    OWN_LOOP(EXPR_UNEQUAL);
    OWN_LOOP(EXPR_LESS);
    OWN_LOOP(EXPR_LESS_EQUAL);
    OWN_LOOP(EXPR_AND);
    OWN_LOOP(EXPR_ISPRIME);
    return apply_in_rows(operation, columns, left, right);
}

static void load_piles(const Columns *columns, int64_t *restrict results) {
    const Columns all = *columns;
    EACH_ROW (all.count)
        results[row] = all.first_pile + (all.places ? all.places[row] : (int64_t)row);
}

static uint64_t evaluate_leaf(const Expr *leaf, const Columns *columns, int64_t *restrict results) {
    const ExprKind kind = leaf->kind;
    const size_t count = columns->count;
    const int32_t *const given = kind == EXPR_MEMBER ? columns->members
                                 : kind == EXPR_TAKE ? columns->takes
                                                     : NULL;
    if (kind == EXPR_PILE || kind == EXPR_LEAST_DIGIT || kind == EXPR_GREATEST_DIGIT) {
        load_piles(columns, results);
        return kind == EXPR_PILE ? 0 : apply(kind, columns, results, (const int64_t[COLUMN_SIZE]){0});
    }
    if (given) {
        EACH_ROW (count)
            results[row] = given[row];
        return 0;
    }
    if (columns->values && (kind == EXPR_VALUE || kind == EXPR_LOSING)) {
        EACH_ROW (count)
            results[row] = kind == EXPR_VALUE ? columns->values[row] : !columns->values[row];
        return 0;
    }
    int64_t constant = 0;
    const bool is_constant = evaluate_constant(leaf, columns->arguments, &constant);
    EACH_ROW (count)
        results[row] = constant;
    return is_constant ? 0 : low_bits(count);
}

/* The next two find the value of the left operand in `results`. */

static uint64_t evaluate_membership(const Expr *set, const Columns *columns, int64_t *results) {
    int64_t inside[COLUMN_SIZE] = {0};
    int64_t first[COLUMN_SIZE] = {0};
    int64_t last[COLUMN_SIZE] = {0};
    uint64_t failed = 0;
    for (const Member *member = set->members; member && member < set->members + set->member_count; member++) {
        const int64_t *const end = member->last ? last : first;
        failed |= expr_evaluate_column(member->first, columns, first);
        failed |= member->last ? expr_evaluate_column(member->last, columns, last) : 0;
        EACH_ROW (columns->count)
            inside[row] |= (first[row] <= results[row]) & (results[row] <= end[row]);
    }
    memcpy(results, inside, columns->count * sizeof *results);
    return failed;
}

static uint64_t evaluate_branches(const Expr *branches, const Columns *columns, int64_t *results) {
    int64_t then[COLUMN_SIZE] = {0};
    int64_t otherwise[COLUMN_SIZE] = {0};
    const uint64_t holds = rows_that_hold(results, columns->count);
    const uint64_t failed = (expr_evaluate_column(branches->left, columns, then) & holds) |
                            (expr_evaluate_column(branches->right, columns, otherwise) & ~holds);
    EACH_ROW (columns->count)
        results[row] = results[row] ? then[row] : otherwise[row];
    return failed;
}

/* A row that has failed goes on with whatever number it holds. */
uint64_t expr_evaluate_column(const Expr *expr, const Columns *columns, int64_t *results) {
    static const int64_t zeros[COLUMN_SIZE] = {0};
    const ExprKind kind = expr->kind;
    assert(columns->count <= COLUMN_SIZE);
    if (!expr->left || expr->height > HIGHEST_TREE)
        return evaluate_leaf(expr, columns, results) | (expr->left ? low_bits(columns->count) : 0);
    const uint64_t failed = expr_evaluate_column(expr->left, columns, results);
    if (kind == EXPR_IN)
        return failed | evaluate_membership(expr, columns, results);
    if (kind == EXPR_IF)
        return failed | evaluate_branches(expr->right, columns, results);
    if (!expr->right)
        return failed | apply(kind, columns, results, zeros);
    int64_t right[COLUMN_SIZE] = {0};
    uint64_t failed_right = expr_evaluate_column(expr->right, columns, right);
    if (failed_right && (kind == EXPR_AND || kind == EXPR_OR || kind == EXPR_IMPLIES)) {
        /* It doesn't matter where the left side decides, so long as it is a truth value. */
        const uint64_t holds = rows_that_hold(results, columns->count);
        failed_right &= kind == EXPR_OR ? ~holds : holds;
        EACH_ROW (columns->count)
            right[row] = right[row] != 0;
    }
    return failed | failed_right | apply(kind, columns, results, right);
}
