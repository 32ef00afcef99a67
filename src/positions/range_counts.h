/* How many piles of a range have each nim-value. */
#pragma once

#include "games/value_counts.h"
#include "positions/solver.h"

/* Fills in empty counts, for the piles from `first` to `last`. */
Status count_range_by_value(Solver *solver, mpz_srcptr first, mpz_srcptr last, ValueCounts *counts);
