/* The sparse space. Under a mask, a value is "common" if an odd number of its masked bits are set, and else
 * "rare". In many games some mask leaves very few piles rare. With no mask, every value counts as rare.
 *
 * A value's "tag" drops the lowest masked bit, which the rest imply, and has a top bit that says "common".
 * Under the mask 110, and with values below 8:
 *
 *     rare      0 1 6 7     common    2 3 4 5
 *     tag       0 1 2 3               4 5 6 7
 *
 * So each kind keeps its order, and fills half of a set of tags. The tag of what a split reaches is the XOR
 * of its parts' tags. */
#pragma once

#include "analysis/rule.h"

typedef struct {
    uint32_t mask;
    unsigned mixed;        /* 1 if the pile's own parity is part of the test */
    unsigned offset;       /* the parity that all splitting amounts share, if mixed */
    uint32_t first_common; /* of the tags: half of the bound on values, or with no mask all of it */
} SparseSpace;

/* How many even piles have some value, and how many odd. */
typedef uint32_t Tally[2];

/* The space under which the fewest piles are rare; a mask of 0 if none is worth using. There is a tally for
 * each value below `bound`, a power of two. */
Status find_space(Context *context, const Rule *rule, Tally *tallies, uint32_t bound, SparseSpace *space);

static inline bool is_common(SparseSpace space, uint64_t pile, uint32_t value) {
    return ((unsigned)__builtin_parity(value & space.mask) ^ (space.mixed & (pile + space.offset))) & 1;
}

/* The bits under the lowest masked one. */
static inline uint32_t unmoved_bits(SparseSpace space) {
    return (space.mask - 1) & ~space.mask;
}

static inline uint16_t tag_of(SparseSpace space, uint64_t pile, uint32_t value) {
    const uint32_t low = unmoved_bits(space);
    return (uint16_t)((value & low) | (value >> 1 & ~low) |
                      (is_common(space, pile, value) ? space.first_common : 0));
}

static inline uint32_t value_of(SparseSpace space, uint64_t pile, uint32_t tag) {
    const uint32_t low = unmoved_bits(space);
    const uint32_t rest = tag & (space.first_common - 1);
    const uint32_t value = (rest & low) | (rest & ~low) << 1;
    return value | (is_common(space, pile, value) != (tag >= space.first_common)) * (low + 1);
}
