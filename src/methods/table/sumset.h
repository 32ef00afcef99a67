/* The sieve's kernel: the union of many shifted copies of one bit array. */
#pragma once

#include "base/bits.h"
#include "base/context.h"

enum { SEGMENT = 1 << 16, BLOCK = 1 << 11, LEAD_BITS = 256, PAD_BITS = SEGMENT + 2 * LEAD_BITS };

/* Numbers in ascending order, filed by their remainder mod 8, so that one bit shift serves each file. */
typedef struct {
    uint64_t *files[8];
    size_t counts[8];
} Shifts;

/* A view of those from `first` to before `end`; gives their number. */
size_t shifts_between(const Shifts *all, uint64_t first, uint64_t end, Shifts *view);

/* A bit for each of `count` <= SEGMENT piles from `start` on. Both are multiples of BLOCK. */
typedef struct {
    uint64_t *bits;
    uint64_t start, count;
    bool portable; /* as in the context */
} Marks;

/* For each shift s, marks pile n where bit n - s of `source` is set. Every s is below start + count, and
 * PAD_BITS zeros precede the source. */
void add_shifted(const Marks *marks, const uint64_t *source, const Shifts *shifts);
