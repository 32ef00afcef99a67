/* A bounded rule's values at any offset, in memory that depends on the largest move and not on the offset.
 * What has left the buffer is replayed from the nearest saved state. */
#pragma once

#include "methods/bounded/stepper.h"

/* The most piles that one request may span. */
enum { TAPE_STRETCH = 1 << 15 };

/* State i is the window before pile (i + 1) * spacing. When they run out, every other one goes. Starts
 * zeroed. */
typedef struct {
    uint8_t *states;
    uint64_t count, spacing;
} SavedStates;

typedef struct {
    Stepper stepper;
    SavedStates *saved; /* tapes of one rule may share them */
    Cells cells;        /* a window of cells, then the piles from `base` to before `end` */
    uint64_t base, end;
} Tape;

Tape tape_new(Context *context, const Plan *plan, SavedStates *saved);
void tape_free(Tape *tape);

Status tape_fetch(Tape *tape, uint64_t first, uint64_t end);

/* Makes the piles from `first` to before `end` present, and the window before them. */
static inline Status tape_cover(Tape *tape, uint64_t first, uint64_t end) {
    return tape->base <= first && end <= tape->end && tape->cells.data ? OK : tape_fetch(tape, first, end);
}

static inline uint64_t tape_index(const Tape *tape, uint64_t pile) {
    assert(tape->base <= pile && pile <= tape->end);
    return tape->stepper.plan->window + pile - tape->base;
}
