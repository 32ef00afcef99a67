/* What the ways to draw rows of a table share. Which of them is used depends only on the rule, the box and
 * exact counts, never on time or on what was asked before, so that a seed always gives the same rows. */
#pragma once

#include "query/queries.h"
#include "query/sampling/distinct.h"

typedef struct {
    Context *context;
    takeaway_game *game;
    BoxQuestion question;
    takeaway_listing listing;
    uint64_t wanted;
    Random random;
    /* How many positions the box has, and how many of them are rows. Where all are, a vast number stops
     * short. */
    mpz_t size, rows;
} Sampling;

static inline bool lists_every_position(const Sampling *sampling) {
    return sampling->listing != TAKEAWAY_LOSING_PILES && sampling->listing != TAKEAWAY_WINNING_PILES;
}

/* Draws distinct ranks, and adds the rows that have them; or all rows, if no more than those are wanted. */
Status draw_by_rank(Sampling *sampling, DistinctPositions *drawn);

/* For the losses of a sum whose piles a theorem counts by their nim-values: draws all piles but one, which
 * must then have a certain value. It adds nothing if that doesn't apply, or if a row would take more tries
 * than `most_tries`. */
Status draw_by_value(Sampling *sampling, uint64_t most_tries, DistinctPositions *drawn);
