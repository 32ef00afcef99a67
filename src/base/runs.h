/* Sets of word-sized amounts, as lists of ranges. A list is tidy if they are in order, and apart. */
#pragma once

#include "base/memory.h"

typedef struct {
    uint64_t first, last;
} Run;

typedef struct {
    Run *items;
    size_t count;
} Runs;

/* Appends a range, in any order, unless it is empty. */
static inline Status runs_add(Context *context, Runs *runs, uint64_t first, uint64_t last) {
    if (first > last)
        return OK;
    TRY(RESERVE(context, runs->items, runs->count + 1));
    runs->items[runs->count++] = (Run){first, last};
    return OK;
}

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

static inline uint64_t runs_size(const Runs *runs) {
    uint64_t size = 0;
    for (size_t i = 0; i < runs->count; i++)
        size += runs->items[i].last - runs->items[i].first + 1;
    return size;
}
