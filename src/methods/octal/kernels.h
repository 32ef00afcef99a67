/* Loops over the splits of a total. They work in tags (space.h), and a set of those is an array of 32-bit
 * words. `larger` is the total's place among the reversed tags: entry p is the tag of what the part p leaves.
 */
#pragma once

#include "base/bits.h"
#include "base/context.h"

/* A pile, as one part of a split. */
typedef struct {
    uint32_t pile;
    uint16_t tags[2]; /* its tag twice over, which loads straight into a vector */
} SplitPart;

/* In ascending order. */
typedef struct {
    const SplitPart *items;
    size_t count;
} SplitParts;

/* How many of them are below the pile. */
size_t parts_below(SplitParts parts, uint64_t pile);

/* Adds to the set every tag that the parts reach. */
void add_to_set(uint32_t *set, const uint16_t *larger, SplitParts parts);

/* The first i below `count` at which a[i] ^ b[i] is `tag`, roughly: `count` if there is none, else less. */
size_t find_xor(const uint16_t *a, const uint16_t *b, size_t count, uint16_t tag, bool portable);

/* A batch is so many consecutive totals, from a multiple of that. One vector holds what a part leaves of
 * each, so the part is tried against them all at once. */
enum { BATCH = 16, MOST_BATCH_WORDS = 64 };

/* A set for each total of a batch, word by word. */
typedef struct {
    uint32_t words[MOST_BATCH_WORDS][BATCH];
} BatchSets;

enum { RARE_HALF, COMMON_HALF, HALVES };

/* The first words of one half of a set. */
typedef struct {
    uint32_t first, count;
} WordRange;

/* Adds all that the parts reach within the range, and perhaps more that they reach. `larger` is for the first
 * total. A total that is no more than a part gets nonsense, which is read from up to BATCH - 1 entries past
 * pile 0. */
void add_to_batch(BatchSets *sets, WordRange range, const uint16_t *larger, SplitParts parts, bool portable);

/* The same for one part, in both halves. */
void add_one_to_batch(BatchSets *sets, const WordRange ranges[HALVES], const uint16_t *larger, SplitPart part,
                      bool portable);

/* Where a total is in each row of the sets. A vector has the last total in its first lane, and widening puts
 * the even lanes before the odd. */
static inline size_t place_in_batch(uint64_t total) {
    const size_t lane = BATCH - 1 - total % BATCH;
    return lane / 2 + lane % 2 * (BATCH / 2);
}

/* What it costs to try one part against one total, in splits that find_xor() could search. */
enum { LONE_PART_COST = 8 };
uint32_t batched_part_cost(uint32_t words, bool portable);
