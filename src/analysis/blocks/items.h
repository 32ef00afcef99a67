/* The moves of a clause's items, over a block. An item's formula becomes a few steps, and a batch of rows
 * goes through each step at once. Under "n/d for d in 2..n where d%3==0" a row starts as a pile, becomes one
 * for each d, is dropped unless d passes the test, and gets its amount. */
#pragma once

#include "analysis/blocks/trims.h"

enum { MOST_STEPS = 16 };

/* It gets each legal move at least once, in no set order. Clearing `*goes_on` declines the block. */
typedef Status MoveVisitor(void *data, const MoveRows *moves, bool *goes_on);

/* Starts zeroed, but for the first three. */
typedef struct {
    PileBlock block;
    MoveVisitor *visit;
    void *data;
    Trims trims; /* of the clause in hand */

    /* Of the item in hand. A step is a test, or gives each row its members or its amounts. */
    const Formula *steps[MOST_STEPS];
    size_t step_count;
    bool has_members, has_takes; /* after the steps so far */
    bool drifts;                 /* its amount moves one way as its member grows */
    Spans terms;                 /* of its named set or its sequence */
    bool *is_chosen;             /* by place, for the sieve */
    MoveRows piles, with_members, with_takes;
} ItemLister;

/* Each visits the moves from the chosen piles that escape the trims. */
Status list_item(ItemLister *self, const Formula *amounts);
Status list_constant_moves(ItemLister *self, const Runs *moves);
