/* The sieve's kernel for sparse members: it adds each move to each member. A shifted copy costs the same
 * however few members it holds, so this is quicker once they are hundreds of piles apart. */
#pragma once

#include "methods/table/sumset.h"

enum { PILES_PER_ENTRY = 256 };

/* Piles in ascending order, with an index. It only grows, so a copy stays true of those that had come by
 * then. */
typedef struct {
    uint32_t *items;
    uint32_t *index; /* entry i: how many are below i * PILES_PER_ENTRY */
    size_t count, index_count;
} IndexedPiles;

/* The caller sees that both arrays have room. */
static inline void add_indexed(IndexedPiles *list, uint32_t pile) {
    while (list->index_count <= pile / PILES_PER_ENTRY)
        list->index[list->index_count++] = (uint32_t)list->count;
    list->items[list->count++] = pile;
}

/* How many are below the pile, once that is rounded down to a multiple of PILES_PER_ENTRY. */
static inline size_t indexed_below(const IndexedPiles *list, uint64_t pile) {
    return pile / PILES_PER_ENTRY < list->index_count ? list->index[pile / PILES_PER_ENTRY] : list->count;
}

/* Marks each sum of a move and a member from `first` to before `end`. Those are multiples of PILES_PER_ENTRY.
 */
void add_pairs(const Marks *marks, const IndexedPiles *members, uint64_t first, uint64_t end,
               const Shifts *moves);
