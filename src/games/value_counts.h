/* How many piles have each nim-value, as a step function of the value. */
#pragma once

#include "base/integer.h"

/* The count at a value is the sum of the weights whose edges exceed it. Starts as (ValueCounts){context}. */
typedef struct {
    Context *context;
    Integers edges, weights;
} ValueCounts;

void value_counts_free(ValueCounts *counts);

/* They add `weight` * `times` to the count of each value below the edge, and of the one value. */
Status count_values_below(ValueCounts *counts, mpz_srcptr edge, mpz_srcptr weight, mpz_srcptr times);
Status count_value(ValueCounts *counts, mpz_srcptr value, mpz_srcptr weight, mpz_srcptr times);

/* How many have this one value. */
void count_at(const ValueCounts *counts, uint64_t value, mpz_ptr count);
