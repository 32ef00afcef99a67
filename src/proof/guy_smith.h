/* Periods of octal games, by the Guy-Smith theorem. */
#pragma once

#include "proof/check.h"

/* If the nim-values follow the period on this many piles from 0, they do so for ever. */
uint64_t guy_smith_piles(const Rule *rule, uint64_t preperiod, uint64_t period);

/* Checks those piles against the definition; or if they are too many, the first few, and trusts
 * the method. */
Status check_guy_smith(Check *check, const Rule *rule, const Certificate *certificate);
