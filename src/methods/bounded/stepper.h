/* The kernels that extend a bounded rule's values, which depend only on the cells just before them. */
#pragma once

#include "methods/mex.h"

enum { NEAR_WORDS = 4, NEAR_MOVES = 64 * NEAR_WORDS };

/* A bounded rule, in machine words. */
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
} Plan;

Status plan_make(Context *context, Plan *plan, const Rule *rule, Question question, const Schedule *schedule);
void plan_free(Context *context, Plan *plan);

/* What a kernel carries from one call to the next. Starts as (Stepper){context, plan}. */
typedef struct {
    Context *context;
    const Plan *plan;
    uint64_t goal; /* for the budget: the pile that the work is heading for, or NO_KNOWN_END */
    bool
        in_step; /* false after the cells have been moved or restored, so that the next two must be rebuilt */
    uint64_t *covered; /* by far range: every cell below this one wins through that range, by the last losing
                          pile that it has passed */
    Mex *mexes;        /* by clause */
} Stepper;

/* Fills `count` cells from `index`, where `pile` lies. All three are multiples of 64, and a window precedes
 * them. */
Status step_outcome_bits(Stepper *stepper, uint64_t *losing, uint64_t index, uint64_t count);
Status step_values(Stepper *stepper, Cells cells, uint64_t index, uint64_t pile, uint64_t count);

/* A tuned kernel for the nim-values of one short list of amounts. It gives how many cells it filled, perhaps
 * none. */
uint64_t step_few_moves(const uint32_t *amounts, uint8_t *cells, uint64_t count);

void stepper_free(Stepper *stepper);
