/* Nim-values of games that split piles, by the sparse-space method. A split into a and b reaches the value
 * value(a) XOR value(b), and trying every split of every pile would take quadratic time.
 *
 * Under a mask, a value is "common" if an odd number of its masked bits are set, and else "rare". In many
 * games some mask leaves very few piles rare. Two common parts give a rare value, so the few splits with a
 * rare part show every common value that is reached. A rare value that they miss is searched for, and is
 * mostly found early. With no mask, every value counts as rare. */
#pragma once

#include "analysis/splits.h"
#include "methods/sequence.h"

/* What the splits of one total are known to reach. Several amounts share it. */
typedef struct {
    uint64_t total;  /* 0 while the entry is unused */
    uint64_t marked; /* every split with a smaller part up to this is in `reached` */
    uint8_t *reached;
} Splits;

typedef struct {
    uint32_t mask;
    unsigned mixed;  /* 1 if the pile's own parity is part of the test */
    unsigned offset; /* the parity that all splitting amounts share, if mixed */
} SparseSpace;

/* Starts as (Splitter){context, rule, sequence}. */
typedef struct {
    Context *context;
    const Rule *rule;
    Sequence *sequence;
    uint16_t *values;
    uint16_t *reversed; /* pile p at capacity - 1 - p, so that both parts of a split are read forwards */
    uint64_t capacity;
    uint32_t bound; /* a power of two above every value */

    SparseSpace space;
    uint64_t next_survey;
    uint32_t *rare_piles;
    uint16_t *rare_values;
    size_t rare_count;
    size_t rare_marked; /* how many of them the last total marked outright anyway */

    Splits *recent; /* by total, mod their number */
    size_t recent_count;
    uint8_t *marks;           /* the entries' `reached`, then one more for the pile in hand */
    uint64_t marked_outright; /* how many splits; the rest are searched on demand */
    uint64_t searching_cost;  /* since that was last tuned */
} Splitter;

/* `goal` is for the progress report. */
Status splitter_grow(Splitter *splitter, uint64_t count, uint64_t goal);
void splitter_free(Splitter *splitter);

static inline bool is_common(SparseSpace space, uint64_t pile, uint32_t value) {
    return ((unsigned)__builtin_parity(value & space.mask) ^ (space.mixed & (pile + space.offset))) & 1;
}

/* The space under which the fewest piles so far are rare; a mask of 0 if none is worth using. */
Status find_space(const Splitter *splitter, SparseSpace *space);

/* The first i below `count` at which a[i] ^ b[i] is `value`, roughly: `count` if there is none, else less. */
size_t find_xor(const uint16_t *a, const uint16_t *b, size_t count, uint16_t value, bool portable);
