/* The time budget. Work is counted in steps of a few nanoseconds, and the clock is read once a batch. */
#pragma once

#include "base/context.h"

/* As the `total` of a search with no known end, which has a time limit by default. */
#define NO_KNOWN_END 0
/* As the `total` of work that is sure to end, but isn't counted out. */
#define END_UNCOUNTED UINT64_MAX

enum {
    STEPS_PER_READING = 1 << 16,
    /* So many that the loop which knows the goal usually reads the clock first. */
    STEPS_PER_INNER_READING = 1 << 21,
    /* What a public call costs beside its own loops. */
    STEPS_PER_CALL = 64,
};

/* The time limit on a search with no known end, until the caller sets a timeout. */
enum { DEFAULT_SEARCH_SECONDS = 30 };

/* A public function was entered, so the time since the last reading may be the caller's. */
static inline void budget_resume(Context *context) {
    context->clock.spans_calls = true;
    context->clock.is_due = false;
}

/* Each rule has the whole timeout to itself. */
static inline void budget_restart(Context *context) {
    context->clock.spent = context->clock.spent_searching = 0;
}

/* Reads the clock and reports progress; undecided once time is up. */
Status budget_check(Context *context, uint64_t done, uint64_t total);

/* Counts steps, and leaves reading the clock to a caller's loop. */
static inline void budget_count(Context *context, uint64_t steps) {
    context->clock.steps += steps;
}

/* Counts steps towards a goal of `total` piles or positions, and reads the clock now and then. */
static inline Status budget_spend(Context *context, uint64_t steps, uint64_t done, uint64_t total) {
    budget_count(context, steps);
    return context->clock.steps < STEPS_PER_READING ? OK : budget_check(context, done, total);
}

Status budget_check_inner(Context *context);

/* The same for an inner loop, which serves whatever goal its caller has. */
static inline Status budget_spend_inner(Context *context, uint64_t steps) {
    budget_count(context, steps);
    return context->clock.steps < STEPS_PER_INNER_READING && !context->clock.is_due
               ? OK
               : budget_check_inner(context);
}

/* Makes work undecided after about this many more steps: a limit that is the same on every machine. */
#define NO_STEP_LIMIT UINT64_MAX
static inline void budget_limit_steps(Context *context, uint64_t steps) {
    context->clock.steps_left = steps;
    context->clock.is_due = context->clock.is_due && context->clock.was_stopped;
}

/* The same for a part of the work, within any limit on the whole. Gives that limit, to be set again after. */
static inline uint64_t budget_limit_part(Context *context, uint64_t steps) {
    const uint64_t whole = context->clock.steps_left;
    budget_limit_steps(context, steps < whole ? steps : whole);
    return whole;
}

/* Work that may give up, after which something else is tried. */
typedef struct {
    uint64_t whole, part; /* the limits on its steps */
} Attempt;

static inline Attempt attempt_begin(Context *context, uint64_t steps) {
    const uint64_t whole = budget_limit_part(context, steps);
    context->clock.was_stopped = false;
    return (Attempt){whole, context->clock.steps_left};
}

/* Takes the work's status. Being undecided is no failure, unless a limit on all work was the cause. */
Status attempt_end(Context *context, Attempt attempt, Status status, bool *has_succeeded);
