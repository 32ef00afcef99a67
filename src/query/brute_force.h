/* A last look at every verdict: the game's definition, which shares no code with any method. */
#pragma once

#include "methods/strategy.h"

/* Compares the strategy with it up to `last`, or as far as the limits allow, and gives the number of piles
 * that agree. A difference is a fault in this library, and REJECTED. */
Status compare_with_brute_force(PileStrategy *strategy, mpz_srcptr last, uint64_t *agreed);
