/* A layer's moves and members, sorted by their remainders mod CLASSES. A class is crowded once it has more
 * than a few numbers; most primes, say, lie in the crowded classes that are coprime to 840. The sieve shifts
 * by each number of the other classes, and is then left with only the piles in a sum of two crowded classes.
 */
#pragma once

#include <string.h>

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

static inline void classes_reset(Classes *classes, ClassStore *store) {
    memset(store->counts, 0, sizeof store->counts);
    *classes = (Classes){0};
    for (size_t rest = 0; rest < 8; rest++)
        classes->leaders.files[rest] = store->files[rest];
}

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
static inline void add_crowded_sums(uint64_t *sums, const Classes *classes, uint64_t number) {
    for (uint64_t word = 0; word < CLASS_WORDS; word++)
        for (uint64_t bits = classes->crowded[word]; bits; bits &= bits - 1) {
            const uint64_t sum = (64 * word + lowest_bit(bits) + number) % CLASSES;
            bit_set(sums, sum);
            if (sum < 64)
                bit_set(sums, CLASSES + sum);
        }
}
