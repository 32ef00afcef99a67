/* One layer of the sieve. Going up through the open piles, a pile joins the layer unless a move leads from it
 * to one that has joined. The first layer is the losing piles; the next, of those left, has nim-value 1; and
 * so on. */
#pragma once

#include "strategy/pile/table/sumset.h"

enum { BLOCK_WORDS = BLOCK / 64 };

typedef struct {
    Context *context;
    uint64_t start, end; /* multiples of BLOCK; the piles before `start` are settled */

    const uint64_t *move_bits; /* after PAD_BITS of zeros */
    Shifts moves;
    bool moves_are_listed;
    uint64_t near[64][BLOCK_WORDS]; /* the moves within a block, shifted by each place in a word */

    uint64_t *member_bits; /* after PAD_BITS of zeros; clear from `start` on */
    Shifts members;        /* while they are fewer than the moves, they make the shorter list of shifts */
    size_t most_members;   /* in each file */
    bool members_are_listed;

    uint64_t *open;   /* from `start`; joining piles are cleared. NULL: all are open */
    uint32_t *values; /* joining piles get `value` here, unless it is NULL */
    uint32_t value;

    uint64_t settled; /* out: the layer is complete below this pile */
    uint64_t joined;  /* out */
    uint64_t progress_before, progress_total;
} Layer;

void layer_list_member(Layer *layer, uint64_t pile);

/* Uses all the threads that the context allows. */
Status layer_sieve(Layer *layer);
