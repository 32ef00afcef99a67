/* The primes in order, by a segmented sieve of Eratosthenes. */
#pragma once

#include "base/context.h"

typedef Status PrimeVisitor(void *data, uint64_t prime);

/* Visits each prime up to `limit` < 2^63, until the visitor fails. */
Status each_prime(Context *context, uint64_t limit, PrimeVisitor *visit, void *data);
