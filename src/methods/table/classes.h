/* A layer's moves and members by their remainders. A class is crowded once it has more than a few of them.
 * Where only crowded classes lead, a pile can be asked whether it has a move; elsewhere the few are enough to
 * tell. */
#pragma once

#include "methods/table/sumset.h"

/* A multiple of every number to 8, so it serves a pattern under any of those. */
enum {
    CLASSES = 840,
    FEW_IN_CLASS = 8,
    MOST_FILED = CLASSES / 8 * FEW_IN_CLASS,
    CLASS_WORDS = CLASSES / 64 + 2
};

/* The first few numbers of each class, as they come in ascending order. */
typedef struct {
    uint8_t counts[CLASSES];
    uint64_t files[8][MOST_FILED];
} ClassStore;

/* It only grows, so a copy stays true of the numbers that had come by then. */
typedef struct {
    Shifts leaders;
    uint64_t crowded[CLASS_WORDS];
} Classes;

void classes_reset(Classes *classes, ClassStore *store);

/* True if this number is the one that makes its class crowded. */
static inline bool classes_add(Classes *classes, ClassStore *store, uint64_t number) {
    uint8_t *const count = &store->counts[number % CLASSES];
    if (*count > FEW_IN_CLASS)
        return false;
    if (++*count <= FEW_IN_CLASS)
        classes->leaders.files[number % 8][classes->leaders.counts[number % 8]++] = number;
    else
        bit_set(classes->crowded, number % CLASSES);
    return *count > FEW_IN_CLASS;
}

/* Adds to `sums` the crowded classes, each moved on by `number`. The first 64 bits of `sums` repeat at its
 * end. */
void add_crowded_sums(uint64_t *sums, const Classes *classes, uint64_t number);

/* As add_shifted, by the numbers from `first` to before `end` that are in no crowded class. */
void add_shifted_by_rare(uint64_t *target, uint64_t start, uint64_t count, const uint64_t *source,
                         const Classes *classes, uint64_t first, uint64_t end, bool portable);
