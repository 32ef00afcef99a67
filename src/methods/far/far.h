/* The methods for piles past a table. Each opens with no long work, gives up as undecided after a bounded
 * number of steps, and gives 0 or 1 where an outcome is asked for. */
#pragma once

#include "base/budget.h"
#include "base/memory.h"
#include "methods/strategy.h"

/* A search that, if it succeeds, serves every pile. */
typedef enum { HUNT_OPEN, HUNT_FOUND, HUNT_FAILED } Hunt;

static inline Status gives_up(const PileStrategy *self) {
    return UNDECIDED(self->context, "the method '%s' gave up", self->method->name);
}

/* Runs it unless it has ended; undecided if it has failed. It looks past the piles that were asked about, so
 * a fault of the rule's that it meets is only its own failure. */
static inline Status hunt_once(PileStrategy *self, Hunt *hunt, Status (*search)(PileStrategy *self),
                               uint64_t steps) {
    if (*hunt == HUNT_OPEN) {
        bool is_found;
        const Attempt attempt = attempt_begin(self->context, steps);
        const Status status = search(self);
        TRY(attempt_end(self->context, attempt, status == TAKEAWAY_BAD_INPUT ? gives_up(self) : status,
                        &is_found));
        *hunt = is_found ? HUNT_FOUND : HUNT_FAILED;
    }
    return *hunt == HUNT_FOUND ? OK : gives_up(self);
}

/* Ends an attempt that was the whole of a method's work. */
static inline Status end_or_give_up(const PileStrategy *self, Attempt attempt, Status status) {
    bool has_succeeded;
    TRY(attempt_end(self->context, attempt, status, &has_succeeded));
    return status;
}
