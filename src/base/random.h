/* Seeded random numbers, which are the same on every machine and with every version of GMP. */
#pragma once

#include "base/integer.h"

/* Starts as (Random){seed}. */
typedef struct {
    uint64_t state;
} Random;

/* Each number from 0 to `bound` - 1 is as likely. The bound is positive, and isn't the output. */
void random_below(Random *random, mpz_srcptr bound, mpz_ptr number);
