/* Evaluation in machine words for many rows at once, so that a tree is read once for them all. */
#pragma once

#include "base/bits.h"
#include "base/primes.h"
#include "expr/expression.h"

enum { COLUMN_SIZE = 64 };

#define EACH_ROW(count) for (size_t row = 0; row < (count); row++)

/* A table to speed up `isprime`. Its owner may extend it once it has been wanted. */
typedef struct {
    uint64_t *bits; /* for the numbers below `end` */
    uint64_t end;
    bool is_wanted;
} PrimeBits;

static inline bool is_listed_prime(const PrimeBits *primes, int64_t number) {
    return (uint64_t)number < primes->end ? bit_get(primes->bits, (uint64_t)number)
                                          : number > 0 && is_prime_word((uint64_t)number);
}

/* What the names stand for, row by row. Any of the pointers may be NULL, and a tree that needs it then fails.
 */
typedef struct {
    const Integers *arguments;
    size_t count; /* at most COLUMN_SIZE */
    int64_t first_pile;
    const int32_t *places; /* how far past that each pile is; if NULL, 0, 1, 2, ... */
    const uint32_t *values;
    const int32_t *members, *takes;
    PrimeBits *primes;
} Columns;

/* Gives a bit for each row that failed: one that overflows, is at fault, or is left to exact arithmetic. */
uint64_t expr_evaluate_column(const Expr *expr, const Columns *columns, int64_t *results);

/* A bit for each that isn't 0. */
static inline uint64_t rows_that_hold(const int64_t *truths, size_t count) {
    uint64_t rows = 0;
    for (size_t row = count; row-- > 0;)
        rows = 2 * rows + (truths[row] != 0);
    return rows;
}
