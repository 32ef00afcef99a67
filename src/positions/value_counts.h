/* How many piles of a range have each nim-value, as a step function of the value. */
#pragma once

#include "positions/solver.h"

/* The count at a value is the sum of the weights whose edges exceed it. Starts as (ValueCounts){context}. */
typedef struct {
    Context *context;
    Integers edges, weights;
} ValueCounts;

void value_counts_free(ValueCounts *counts);

/* Fills in empty counts, for the piles from `first` to `last`. */
Status count_values(Solver *solver, mpz_srcptr first, mpz_srcptr last, ValueCounts *counts);

/* How many have this one value. */
void count_at(const ValueCounts *counts, uint64_t value, mpz_ptr count);
