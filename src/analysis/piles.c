#include "analysis/piles.h"

/* A list that held more than this gives its integers back when it is emptied. */
enum { KEPT_BYTES = 1 << 16 };

Status piles_set(Context *context, Piles *piles, size_t index, mpz_srcptr pile) {
    uint64_t *const entry = &piles->entries[index];
    if (clamp_to_word(pile, LARGE_PILE) < LARGE_PILE) {
        *entry = mpz_get_ui(pile);
        return OK;
    }
    if (*entry & LARGE_PILE && mpz_size(pile) <= mpz_size(piles->large.items[*entry ^ LARGE_PILE])) {
        mpz_set(piles->large.items[*entry ^ LARGE_PILE], pile);
        return OK;
    }
    TRY(integers_push(context, &piles->large, pile));
    *entry = LARGE_PILE | (piles->large.count - 1);
    return OK;
}

Status piles_insert(Context *context, Piles *piles, size_t index, mpz_srcptr pile) {
    const uint64_t word = clamp_to_word(pile, LARGE_PILE);
    if (index == piles->count && word < LARGE_PILE)
        return piles_add_word(context, piles, word);
    TRY(piles_add_word(context, piles, 0));
    const Status status = piles_set(context, piles, piles->count - 1, pile);
    if (status != OK) {
        piles->count--;
        return status;
    }
    const uint64_t entry = piles->entries[piles->count - 1];
    memmove(piles->entries + index + 1, piles->entries + index, (piles->count - 1 - index) * sizeof entry);
    piles->entries[index] = entry;
    return OK;
}

void piles_empty(Context *context, Piles *piles) {
    if (piles->large.charged > KEPT_BYTES)
        integers_free(context, &piles->large);
    piles->count = piles->large.count = 0;
}

void piles_free(Context *context, Piles *piles) {
    integers_free(context, &piles->large);
    release(context, piles->entries);
}
