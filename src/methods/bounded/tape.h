/* A bounded rule's values at any offset. A value depends only on the window of cells just before it, so a
 * tape keeps a buffer that slides along, and its memory depends on the largest move and not on the offset.
 * What has left the buffer is worked out again from the nearest saved window. */
#pragma once

#include "base/budget.h"
#include "methods/mex.h"

/* The most piles that one request may span. */
enum { TAPE_STRETCH = 1 << 15 };

enum { NEAR_WORDS = 4, NEAR_MOVES = 64 * NEAR_WORDS };

/* A bounded rule in machine words, and whatever else its tapes share. Starts zeroed. */
typedef struct {
    const Rule *rule;
    Question question;
    Schedule schedule;
    Runs *moves; /* by clause */
    uint64_t largest;
    uint64_t window; /* a multiple of 64, at least 64 more than the largest move */
    CellWidth width;

    /* For outcomes as bits, one for each pile. A losing pile makes a winner of each pile one move above it,
     * so it ORs a mask of the moves into the bits ahead. With the moves 1 and 3, `here` is 0b1011: the pile
     * itself, and those 1 and 3 above. A pile at bit p of its word applies `here << p` to that word, and
     * `ahead[p]` to the next NEAR_WORDS words. */
    uint64_t here, ahead[64][NEAR_WORDS];
    Runs far; /* the moves of NEAR_MOVES or more, which those masks are too short for */

    /* Each clause's amounts, one by one and ending in 0. NULL if there are many, or wide ranges: then a Mex
     * slides over them. */
    uint32_t **amounts;
    /* By pile mod the schedule's cycle, if that is short: 1 + the clause, or 0 until a pile has needed it. */
    uint32_t *clause_cycle;

    /* Window i is the one before pile (i + 1) * spacing. When they are too many, every other one goes. */
    uint8_t *saved;
    uint64_t saved_count, spacing;
} Plan;

Status plan_make(Context *context, Plan *plan, const Rule *rule, Question question, const Schedule *schedule);
void plan_free(Context *context, Plan *plan);

/* Starts as (Tape){context, plan}. */
typedef struct {
    Context *context;
    Plan *plan;
    uint64_t goal; /* for the budget: the pile that the work is heading for, or NO_KNOWN_END */
    Cells cells;   /* a window of cells, then the piles from `base` to before `end` */
    uint64_t base, end;

    /* The kernels carry the next two from call to call, and rebuild them after the cells have moved. */
    bool in_step;
    uint64_t *covered; /* by far range: every cell below this one wins by a move of that range */
    Mex *mexes;        /* by clause */
} Tape;

void tape_free(Tape *tape);
Status tape_fetch(Tape *tape, uint64_t first, uint64_t end);

/* Makes the piles from `first` to before `end` present, and the window before them. */
static inline Status tape_cover(Tape *tape, uint64_t first, uint64_t end) {
    return tape->base <= first && end <= tape->end && tape->cells.data ? OK : tape_fetch(tape, first, end);
}

static inline uint64_t tape_index(const Tape *tape, uint64_t pile) {
    assert(tape->base <= pile && pile <= tape->end);
    return tape->plan->window + pile - tape->base;
}

/* The kernels. Each fills the `count` cells from the tape's end on, which is a multiple of 64. */
Status step_outcome_bits(Tape *tape, uint64_t count);
Status step_values(Tape *tape, uint64_t count);
