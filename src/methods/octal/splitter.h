/* Nim-values of games that split piles, by the sparse-space method (space.h). A split into a and b reaches
 * the value value(a) XOR value(b), and trying every split of every pile would take quadratic time.
 *
 * Two common parts give a rare value, so the few splits with a rare part show every common value that is
 * reached. A sample of the other splits shows most of the rare values. One that it misses is searched for,
 * and is mostly found early. */
#pragma once

#include "analysis/splits.h"
#include "methods/octal/batches.h"
#include "methods/octal/space.h"
#include "methods/sequence.h"

/* What the splits of one total are known to reach. Several amounts share it. */
typedef struct {
    uint64_t total; /* 0 while the entry is unused */
    bool is_sure;   /* it has every common tag that is reached; else only those in the batches' range */
    uint32_t *reached;
} Splits;

typedef struct {
    uint16_t items[MAX_OCTAL_DIGITS + 1];
    size_t count;
} Amounts;

/* Starts as (Splitter){context, rule, sequence}. */
struct Splitter {
    Context *context;
    const Rule *rule;
    Sequence *sequence;
    Amounts whole, splitting; /* those that may leave one pile, and two */

    uint16_t *values;
    uint16_t *smaller; /* the tags of the piles up to half of the capacity */
    uint16_t
        *reversed; /* pile p's tag at capacity - 1 - p, so that both parts of a split are read forwards */
    uint64_t capacity;
    uint32_t bound; /* a power of two above every value */
    Tally *tallies; /* by value */

    SparseSpace space;
    uint64_t next_survey;
    SplitPart *rare; /* the rare piles, from 1 up */
    size_t rare_count;
    SplitPart *sample;
    size_t sample_count, sample_room; /* how many of its parts are in use, and how many there are */
    uint64_t searching_cost;          /* since that was last tuned */

    Splits *recent; /* by total, mod their number */
    size_t recent_count;
    uint32_t *sets; /* the entries' `reached`, then an empty one for the next pile to use */
    Batches batches;
};

/* `goal` is for the progress report. */
Status splitter_grow(Splitter *splitter, uint64_t count, uint64_t goal);
void splitter_free(Splitter *splitter);

/* The tag of the next pile's value, or the bound if that is its value. */
uint32_t next_tag(Splitter *splitter);

/* Entry p is the tag of the larger part when p is split off. */
static inline const uint16_t *larger_parts(const Splitter *splitter, uint64_t total) {
    return splitter->reversed + (splitter->capacity - 1 - total);
}

static inline SplitPart part_at(const Splitter *splitter, uint64_t pile) {
    const uint16_t tag = *larger_parts(splitter, pile);
    return (SplitPart){(uint32_t)pile, {tag, tag}};
}

/* The parts that are tried outright for one half of a set: the sample for the rare half, and the rare piles
 * for the common half. */
static inline SplitParts parts_for_half(const Splitter *splitter, size_t half, uint64_t total) {
    const SplitParts all = half == COMMON_HALF ? (SplitParts){splitter->rare, splitter->rare_count}
                                               : (SplitParts){splitter->sample, splitter->sample_count};
    return (SplitParts){all.items, parts_below(all, total)};
}
