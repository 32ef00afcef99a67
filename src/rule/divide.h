/* A formula whose moves share a factor, without it: "6, 10*k" over 2 is "3, 5*k". */
#pragma once

#include "rule/formula.h"

/* It fails as undecided unless every move is shown to be a multiple of the factor, at every pile. */
const Formula *divide_moves(TreeStore *store, const Formula *moves, mpz_srcptr factor);
