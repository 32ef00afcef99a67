/* The search for a repeated state, which proves a period, and its reduction to the least period and
 * preperiod. */
#pragma once

#include "methods/bounded/tape.h"

enum { MOST_LANDMARKS = 8 };

/* A state kept for comparison, at each of the offsets within a word. */
typedef struct {
    uint64_t pile;
    uint64_t hashes[64];
    uint64_t *words;
} Landmark;

/* Starts zeroed. Once `period` is set, the states before piles `start` and `start + period` are equal. */
typedef struct {
    uint64_t start, period;
    uint64_t scanned, next_landmark;
    uint64_t hash, dropped_weight; /* the second is the weight in the hash of a word that leaves the window */
    Landmark landmarks[MOST_LANDMARKS];
    size_t landmark_count;
    uint64_t *filter; /* a bit for each landmark's hashes */
} Repeat;

/* Searches until a repeat is found or the piles below `end` are passed. It resumes where it stopped. */
Status repeat_search(Repeat *repeat, Tape *tape, uint64_t end);
void repeat_free(Context *context, Repeat *repeat);

Status least_period(const Repeat *repeat, Tape *tape, uint64_t *preperiod, uint64_t *period);
