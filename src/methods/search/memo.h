/* A set of positions, each a list of words, with a verdict for each. */
#pragma once

#include "base/context.h"

/* Any other verdict is 1 more than the position's score. */
enum { UNSETTLED };

/* A record is its number of piles, its verdict, and the piles. It is named by its offset. Starts zeroed. */
typedef struct {
    uint32_t *records;
    size_t used;
    uint64_t *slots; /* 1 + a record's offset, below the top bits of its hash; 0 if empty */
    size_t slot_count, count;
} Memo;

enum { RECORD_SIZE, RECORD_VERDICT, RECORD_PILES };

/* Adds the position, unsettled, unless it is there. `piles` doesn't point into the memo. */
Status memo_find(Context *context, Memo *memo, const uint32_t *piles, uint32_t count, size_t *record);
void memo_free(Context *context, Memo *memo);
