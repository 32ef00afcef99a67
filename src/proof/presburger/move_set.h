/* The formula for a rule's moves, as a set of piles and amounts. */
#pragma once

#include "proof/presburger/space.h"

isl_set *set_of_moves(Space *space);

/* As find_period, for each of the formula's trees. */
void find_period_of_rule(Space *space);
