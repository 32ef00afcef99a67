/* A list of piles of any size, in one word each where they fit. */
#pragma once

#include "base/integer.h"
#include "base/memory.h"

/* An entry with this bit is an index into `large`. */
#define LARGE_PILE ((uint64_t)1 << 63)

/* Starts zeroed. */
typedef struct {
    uint64_t *entries;
    size_t count;
    Integers large;
} Piles;

/* The pile lasts as long as `view`, and until the list changes. */
static inline mpz_srcptr piles_get(const Piles *piles, size_t index, WordView *view) {
    const uint64_t entry = piles->entries[index];
    return entry & LARGE_PILE ? piles->large.items[entry ^ LARGE_PILE] : view_word(view, entry);
}

#define PILE(piles, index) piles_get(piles, index, &(WordView){.limb = 0})

/* `word` is below LARGE_PILE. */
static inline Status piles_add_word(Context *context, Piles *piles, uint64_t word) {
    TRY(RESERVE(context, piles->entries, piles->count + 1));
    piles->entries[piles->count++] = word;
    return OK;
}

Status piles_set(Context *context, Piles *piles, size_t index, mpz_srcptr pile);
Status piles_insert(Context *context, Piles *piles, size_t index, mpz_srcptr pile);

/* Puts the parts, of which there may be none, in the place of one pile. */
Status piles_replace(Context *context, Piles *piles, size_t index, const Piles *parts);

/* Replaces the list with the piles from `first` to before `end`. */
Status piles_copy_out(Context *context, const Piles *piles, size_t first, size_t end, Integers *list);

void piles_empty(Context *context, Piles *piles);
void piles_free(Context *context, Piles *piles);
