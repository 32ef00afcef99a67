/* The few rows that a search looks at, and sets of them. */
#pragma once

#include "base/bits.h"
#include "formulas/rows.h"

/* Rows come in blocks, one for each word of a set. */
enum { BLOCK_ROWS = 64, MOST_BLOCKS = 16, MOST_SAMPLED = BLOCK_ROWS * MOST_BLOCKS };

/* The words past the sample's blocks are 0. */
typedef struct {
    uint64_t words[MOST_BLOCKS];
} RowSet;

/* Starts zeroed, but for its rows. */
typedef struct {
    const Rows *rows;
    size_t count, blocks;
    uint32_t chosen[MOST_SAMPLED]; /* the last block is filled with repeats */
    int64_t *numbers;              /* MOST_SAMPLED for each column */
    RowSet all, zeros;             /* the second has the rows whose answer is 0 */
} RowSample;

void sample_free(RowSample *sample);

/* Starts with up to `count` rows: more of the small positions, and for a condition, as many of each answer.
 */
Status sample_draw(RowSample *sample, size_t count);

/* There is room for them. They go to the first block, which tells terms apart. */
void sample_add(RowSample *sample, const uint32_t *rows, size_t count);

/* Mixes a word's bits. */
static inline uint64_t scramble(uint64_t word) {
    word = (word ^ word >> 31) * 0x9E3779B97F4A7C15U;
    word = (word ^ word >> 29) * 0xBF58476D1CE4E5B9U;
    return word ^ word >> 32;
}

static inline RowSet rows_in_both(RowSet one, const RowSet *other) {
    for (size_t i = 0; i < MOST_BLOCKS; i++)
        one.words[i] &= other->words[i];
    return one;
}

static inline RowSet rows_without(RowSet one, const RowSet *other) {
    for (size_t i = 0; i < MOST_BLOCKS; i++)
        one.words[i] &= ~other->words[i];
    return one;
}

static inline RowSet rows_in_either(RowSet one, const RowSet *other) {
    for (size_t i = 0; i < MOST_BLOCKS; i++)
        one.words[i] |= other->words[i];
    return one;
}

KERNEL_BODY unsigned row_count(const RowSet *set) {
    unsigned count = 0;
    for (size_t i = 0; i < MOST_BLOCKS; i++)
        count += set->words[i] ? count_bits(set->words[i]) : 0;
    return count;
}
