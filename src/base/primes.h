/* Primes and factors among single words. */
#pragma once

#include "base/integer.h"

/* Exact, not probable. */
bool is_prime_word(uint64_t n);

typedef enum { IS_PRIME, IS_NOT_PRIME, MAY_BE_PRIME } Primality;

/* Past a word, no number is proved prime. */
Primality primality_of(mpz_srcptr n);

/* Longer numbers aren't tested at all, but for being even. */
enum { MOST_TESTED_LIMBS = 8 };

/* The least prime factor of n >= 2, by trial from `from`, below which n has none. */
uint64_t least_factor(uint64_t n, uint64_t from);

/* Visits each prime up to `limit` < 2^63 in order, until the visitor fails. */
typedef Status PrimeVisitor(void *data, uint64_t prime);
Status each_prime(Context *context, uint64_t limit, PrimeVisitor *visit, void *data);
