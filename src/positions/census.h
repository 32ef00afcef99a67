/* How many positions of several piles lose, where each pile is from one range. */
#pragma once

#include "positions/walsh.h"

typedef struct {
    Solver *solver;
    Convention convention;
    mpz_srcptr first, last;
    Choice choice;
} Census;

Status take_census(const Census *census, mpz_ptr losing, mpz_ptr winning);
