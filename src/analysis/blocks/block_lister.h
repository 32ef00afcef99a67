/* The moves from a block of piles, listed together: the fast twin of analysis/lister.h. */
#pragma once

#include "analysis/blocks/items.h"
#include "analysis/lister.h"

typedef struct {
    Lister *plain; /* for the constant moves */
    ItemLister items;
    int32_t *undecided; /* the places at which no clause has held so far */
    size_t undecided_count;
} BlockLister;

/* It is zeroed before. */
void block_lister_init(BlockLister *self, Lister *plain, MoveVisitor *visit, void *data);
void block_lister_clear(BlockLister *self);

/* For the piles from `first` to before `end`, where 2 < first < end <= 2 * first. `*is_listed` is false if it
 * leaves them to the plain lister, perhaps after visiting some moves. It does so at any fault in the rule, at
 * numbers that are too large, and at long ranges, which that lister keeps whole. */
Status list_block(BlockLister *self, uint64_t first, uint64_t end, bool *is_listed);
