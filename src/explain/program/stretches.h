/* A game's answers as stretches of piles, in each of which they are proved to repeat. */
#pragma once

#include "methods/strategy.h"

/* An answer is this, or else what the first winning move takes: 0 if there is none, or it wasn't asked for.
 */
#define ANSWER_LOSES UINT64_MAX

/* It lasts until the next one starts. If that is within one period, it merely lists its piles. */
typedef struct {
    mpz_t start;
    uint64_t period;
    uint64_t *answers; /* for one period from the start */
} PileStretch;

enum { MOST_STRETCHES = 64 };

/* Starts zeroed. */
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
Status find_stretches(const Certificate *certificate, bool with_move, uint64_t most,
                      PileStretches *stretches);
