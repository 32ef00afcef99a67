/* A move under an arrow rule, as a list of numbers that sorts in the order of moves: how many piles it
 * changes, which, and the code of each change. Taking 1 has the code 1, adding 1 the code 2, taking 2 the
 * code 3, and so on. So the move from (5, 5, 5) to (2, 5, 6) is 2, 0 2, 5 2.
 *
 * In a rule that splits, the change is that of the total, and the key goes on: how many parts there are, and
 * then each size, least first, with minus its number of parts. From 7 to [2, 2, 3] is 1, 0, 0, 3, 2 -2, 3 -1.
 */
#pragma once

#include "rule/arrows/forms.h"

/* The start of a key comes before all keys that start so. */
typedef Integers MoveKey;

typedef struct {
    size_t pile;
    mpz_srcptr before, after;
} PileChange;

/* Each replaces the key. The changes are in the order of their piles, and may hold some that are none. */
Status key_of_changes(Context *context, const PileChange *changes, size_t count, MoveKey *key);
Status key_of_piles(Context *context, const Integers *before, const mpz_srcptr *after, MoveKey *key);
Status key_of_parts(Context *context, mpz_srcptr pile, const Successor *parts, MoveKey *key);

static inline size_t key_width(const MoveKey *key) {
    return mpz_get_ui(key->items[0]);
}

/* Which pile the change with this index is in, and what it leaves there. */
static inline size_t key_pile(const MoveKey *key, size_t change) {
    return mpz_get_ui(key->items[1 + change]);
}
void key_leaves(const MoveKey *key, size_t change, mpz_srcptr before, mpz_ptr after);

/* All the piles, after a move that doesn't split. */
Status key_leaves_piles(Context *context, const MoveKey *key, const Integers *before, Integers *after);

static inline bool key_splits(const MoveKey *key) {
    return key->count > 1 + 2 * key_width(key);
}

/* Of a key that splits: how many parts it has; and how many sizes, each of which it has so many times. */
static inline mpz_srcptr key_part_count(const MoveKey *key) {
    return key->items[3];
}
static inline size_t key_size_count(const MoveKey *key) {
    return (key->count - 4) / 2;
}
static inline mpz_srcptr key_size(const MoveKey *key, size_t index) {
    return key->items[4 + 2 * index];
}
/* It is negative, and GMP's functions for words ignore that. */
static inline mpz_srcptr key_times(const MoveKey *key, size_t index) {
    return key->items[5 + 2 * index];
}

typedef struct {
    size_t start, length;
    mpz_t *numbers; /* once they are sorted */
} KeyEntry;

/* Starts zeroed. */
typedef struct {
    Integers numbers;
    KeyEntry *entries;
    size_t count;
    bool is_sorted;
    MoveKey scratch; /* for the next key */
} MoveKeys;

void keys_empty(MoveKeys *keys);
void keys_free(Context *context, MoveKeys *keys);

/* Adds the key in `scratch`. */
Status keys_add(Context *context, MoveKeys *keys);
Status keys_add_changes(Context *context, MoveKeys *keys, const PileChange *changes, size_t count);

/* Replaces the key with the first one after it, if there is one. */
Status keys_next(Context *context, MoveKeys *keys, MoveKey *key, bool *found);
