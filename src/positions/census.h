/* How many positions of several piles lose, where each pile is from one range. */
#pragma once

#include "positions/walsh.h"

typedef struct {
    Solver *solver;
    Convention convention;
    mpz_srcptr first, last;
    Choice choice;
} Census;

/* Otherwise the positions are solved one by one. */
bool census_is_by_values(const Census *census);

Status take_census(const Census *census, mpz_ptr losing, mpz_ptr winning);
