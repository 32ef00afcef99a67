/* The time budget. Only time inside the library counts, and the clock is read only during long work. */
#pragma once

#include "base/context.h"

/* As the `total` of a search with no known end, which has a time limit by default. */
#define NO_KNOWN_END 0
/* As the `total` of work that is sure to end, but isn't counted out. */
#define END_UNCOUNTED UINT64_MAX

/* A public function was entered: the time since the last one isn't ours. */
static inline void budget_resume(Context *context) {
    context->clock.last_reading = 0;
}

/* Each rule has the whole timeout to itself. */
static inline void budget_restart(Context *context) {
    context->clock.spent = context->clock.spent_searching = 0;
}

/* Reads the clock and reports progress; undecided once time is up. */
Status budget_check(Context *context, uint64_t done, uint64_t total);

/* Counts `steps` of a few nanoseconds each, and checks the clock now and then. */
static inline Status budget_spend(Context *context, uint64_t steps, uint64_t done, uint64_t total) {
    context->clock.steps += steps;
    return context->clock.steps < (1U << 16) ? OK : budget_check(context, done, total);
}
