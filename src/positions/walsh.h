/* How many choices of several piles have nim-values whose XOR is 0, by the Walsh-Hadamard transform. */
#pragma once

#include "positions/range_counts.h"

typedef struct {
    uint64_t piles; /* at least 1 */
    bool is_unordered;
} Choice;

/* Of `total` piles, each with a sign, where the signs add up to `signed_total`: the sum, over all choices, of
 * the product of the chosen signs. If all are positive, that is the number of choices. */
Status signed_choices(Context *context, Choice choice, mpz_srcptr total, mpz_srcptr signed_total,
                      mpz_ptr sum);

/* `total` is the number of piles that were counted. */
Status count_zero_sums(const ValueCounts *counts, Choice choice, mpz_srcptr total, mpz_ptr zero_sums);
