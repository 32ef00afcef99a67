/* What one thread remembers from case to case: written answers, by the words of their case; and a cycle for
 * each value of the parameters, so that long piles have such words. */
#pragma once

#include "cli/input/plain.h"
#include "front/output/compiled.h"

#define NO_KEY UINT64_MAX

typedef struct {
    uint64_t key;
    takeaway_cycle *cycle; /* NULL in an empty entry */
} KeptCycle;

/* Starts zeroed. */
typedef struct {
    Compiled compiled;
    uint64_t hits, misses, skips;
    KeptCycle *cycles; /* a hash table */
    size_t cycle_count;
} Memo;

/* Before the context of its cycles is freed. It may be used again. */
void memo_clear(Memo *memo);

/* Keeping an answer costs a part of what copying one saves. Where few are used again, all but a few cases
 * skip the memo; and those few show whether that changes. */
static inline bool memo_pays(const Memo *memo) {
    enum { FIRST_MISSES = 1024, MISSES_PER_HIT = 4, SKIPS_PER_MISS = 32 };
    return memo->misses <= FIRST_MISSES + MISSES_PER_HIT * memo->hits + memo->skips / SKIPS_PER_MISS;
}

/* One word for a list of them, which no other list has; NO_KEY if they don't fit. */
uint64_t key_of_words(const uint64_t *words, size_t count);

/* The entry that has the key, or else the empty one that would get it. NULL if there is no more room. */
KeptCycle *memo_find_cycle(Memo *memo, uint64_t key);
