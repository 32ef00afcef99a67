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

Status piles_replace(Context *context, Piles *piles, size_t index, const Piles *parts) {
    const size_t count = piles->count;
    Status status = RESERVE(context, piles->entries, count + 2 * parts->count);
    for (size_t i = 0; status == OK && i < parts->count; i++)
        status = piles_insert(context, piles, piles->count, PILE(parts, i));
    piles->count = count;
    TRY(status);
    /* The parts now lie past the end, and move further out while the later piles make room. */
    uint64_t *const entries = piles->entries;
    memmove(entries + count + parts->count, entries + count, parts->count * sizeof *entries);
    memmove(entries + index + parts->count, entries + index + 1, (count - index - 1) * sizeof *entries);
    memmove(entries + index, entries + count + parts->count, parts->count * sizeof *entries);
    piles->count += parts->count - 1;
    return OK;
}

Status piles_copy_out(Context *context, const Piles *piles, size_t first, size_t end, Integers *list) {
    list->count = 0;
    for (size_t i = first; i < end; i++)
        TRY(integers_push(context, list, PILE(piles, i)));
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
