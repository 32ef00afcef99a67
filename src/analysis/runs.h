/* Sets of word-sized amounts, as sorted lists of ranges. */
#pragma once

#include "analysis/moves.h"

typedef struct {
    uint64_t first, last;
} Run;

typedef struct {
    Run *items;
    size_t count;
} Runs;

/* Appends a range, in any order, unless it is empty. */
Status runs_add(Context *context, Runs *runs, uint64_t first, uint64_t last);

/* Sorts and merges. */
void runs_tidy(Runs *runs);

/* A view of the tidy list's runs that start within the pile. */
static inline Runs runs_starting_within(const Runs *runs, uint64_t pile) {
    size_t low = runs->count && runs->items[runs->count - 1].first <= pile ? runs->count : 0;
    for (size_t high = runs->count; low < high;) {
        const size_t middle = low + (high - low) / 2;
        if (runs->items[middle].first <= pile)
            low = middle + 1;
        else
            high = middle;
    }
    return (Runs){runs->items, low};
}

/* The tidy list's least member from `from` on; UINT64_MAX if there is none. */
static inline uint64_t runs_next(const Runs *runs, uint64_t from) {
    const size_t started = runs_starting_within(runs, from).count;
    if (started && runs->items[started - 1].last >= from)
        return from;
    return started < runs->count ? runs->items[started].first : UINT64_MAX;
}

static inline uint64_t runs_size(const Runs *runs) {
    uint64_t size = 0;
    for (size_t i = 0; i < runs->count; i++)
        size += runs->items[i].last - runs->items[i].first + 1;
    return size;
}

/* Of two tidy lists. */
Status runs_difference(Context *context, const Runs *from, const Runs *removed, Runs *result);

/* The members up to `limit` < 2^63, of the terms or of a constant set. */
Status runs_of_terms(Context *context, const Terms *terms, uint64_t limit, Runs *runs);
Status runs_of_moves(Context *context, const MoveSet *set, uint64_t limit, Runs *runs);
