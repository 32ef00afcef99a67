/* Scores where the moves are bounded: a table, until each score is proved to rise by its own amount with
 * every period. */
#pragma once

#include "analysis/score.h"
#include "rule/state_graph.h"

/* No score exceeds its pile by more than 1. */
enum { MOST_SCORED_PILES = 1 << 30 };

/* Starts zeroed, but for the first two; its states are the caller's to find. */
typedef struct {
    States states;
    Convention convention;
    MoveRank *cells; /* by pile, then state */
    uint64_t count;
    uint64_t guessed_at; /* the count */
    uint64_t period;     /* 0 until it is proved, for the table's last piles and all after */
} RisingTable;

void rising_table_clear(RisingTable *table);

/* The output doesn't alias the pile. */
Status rising_table_score(RisingTable *table, mpz_srcptr pile, uint32_t state, mpz_ptr score);
