/* Periods of rules with finitely many moves, checked by replaying the game with a plain kernel. */
#pragma once

#include "analysis/schedule.h"
#include "proof/check.h"

/* Under the pattern, the `largest` piles before `start` match those before `start + period`, in step with the
 * clauses. So if the pattern is right below `start + period`, it is right for ever. */
typedef struct {
    bool exists; /* the moves are bounded, the clauses repeat, and these numbers are within reach */
    uint64_t largest, start, period;
    Schedule schedule;
} Window;

Status window_of(Context *context, const Rule *rule, const Pattern *pattern, Window *window);

/* Replays the piles that the window needs; or if that takes over `most_steps`, the first few, and trusts the
 * method. */
Status check_window(Check *check, const Rule *rule, const Certificate *certificate, const Window *window,
                    uint64_t most_steps);
