/* Periods of rules with finitely many moves. */
#pragma once

#include "proof/check.h"

/* Under the pattern, the `largest` piles before `start` match those before `start + period`, in step with the
 * clauses. So if the pattern is right below `start + period`, it is right for ever. */
typedef struct {
    uint64_t largest, start, period;
    Schedule schedule;
} Window;

/* Undecided unless the moves are bounded, the clauses repeat, and those numbers are within reach. */
Status window_of(const PileClasses *game, const Pattern *pattern, Window *window);
