/* Primality and factors of single words. */
#pragma once

#include "base/integer.h"

/* Exact, not probable. */
bool is_prime_word(uint64_t n);

/* The least prime factor of n >= 2, by trial from `from`, below which n has none. */
uint64_t least_factor(uint64_t n, uint64_t from);
