/* A game's answers as a few short tables, each of which serves a stretch of piles. Under 2,4,7 one table
 * lists piles 0 to 3, and another says by n mod 3 who wins each later pile. */
#pragma once

#include "analysis/rule.h"
#include "proof/first_moves.h"

/* It lasts until the next one starts. If that is within one period, it merely lists its piles. */
typedef struct {
    mpz_t start;
    uint64_t period; /* 0 if it has no table */
    /* For one period from the start: NO_WINNING_MOVE, or else what the first winning move takes. That is 0 if
     * the pile wins by having no move, or if moves weren't asked for. */
    uint64_t *answers;
} PileStretch;

enum { MOST_STRETCHES = 64 };

/* They come in pairs: one that lists its piles, and one that repeats. Starts zeroed. */
typedef struct {
    PileStretch items[MOST_STRETCHES];
    size_t count;
    /* Whether the first winning move from the last stretch always leaves `left`. Its period is then 0. */
    bool ends_in_leaving;
    uint64_t left;
} PileStretches;

void stretches_free(Context *context, PileStretches *stretches);

/* Gives none unless it finds some with at most `most` answers in all. The game doesn't split piles, if the
 * move is asked for. */
Status find_stretches(Context *context, const Rule *rule, const Certificate *certificate, bool with_move,
                      uint64_t most, PileStretches *stretches);
