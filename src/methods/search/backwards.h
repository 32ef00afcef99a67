/* Settles a state of a game in which play may circle, or grow without end. It lists the states that are
 * nearest, and works backwards from those that have no move; if that isn't enough, it lists twice as many. */
#pragma once

#include "base/integer.h"
#include "base/interner.h"
#include "rule/question.h"

/* An entry of the results: 0 until its state is settled, and then 1 more than its score (analysis/score.h).
 */
enum { UNSETTLED };

/* The score where neither player can force a win. It is odd, as that of a win is, since no winning move leads
 * there. */
#define DRAWN ((uint32_t)INT32_MAX)

typedef struct {
    Context *context;
    Convention convention;
    bool finds_lengths;
    uint32_t **results; /* by state; listing moves may make room for more */
    /* Appends the states that the moves lead to. */
    Status (*list_next)(void *data, uint32_t state, KeyBuffer *states);
    void *data;
} StateSpace;

Status settle_backwards(const StateSpace *space, uint32_t root);

/* Undecided, for a position that is DRAWN. */
Status refuse_drawn(Context *context, const Integers *piles);
