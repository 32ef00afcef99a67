#include "query/sampling/distinct.h"

#include <stdlib.h>

#include "base/memory.h"

void distinct_free(DistinctPositions *positions) {
    interner_free(positions->context, &positions->keys);
    release(positions->context, positions->key.words);
    release(positions->context, positions->sorted);
}

Status draw_position(Context *context, Random *random, const takeaway_box *box, Integers *piles) {
    INTEGER(side);
    INTEGER(pile);
    piles->count = 0;
    for (size_t i = 0; i < box->piles; i++) {
        mpz_sub(side, box->last[i], box->first[i]);
        mpz_add_ui(side, side, 1);
        random_below(random, side, pile);
        mpz_add(pile, pile, box->first[i]);
        TRY(integers_push(context, piles, pile));
    }
    return OK;
}

static size_t words_for_pile(const DistinctPositions *positions, size_t pile) {
    return max_word(mpz_size(positions->box->last[pile]), 1);
}

Status distinct_add(DistinctPositions *positions, const Integers *piles) {
    positions->key.length = 0;
    for (size_t i = 0; i < piles->count; i++)
        for (size_t word = words_for_pile(positions, i); word-- > 0;)
            TRY(key_push(positions->context, &positions->key,
                         mpz_getlimbn(piles->items[i], (mp_size_t)word)));
    return interner_add(positions->context, &positions->keys, key_of(&positions->key), &(uint32_t){0});
}

static int compare_keys(const void *one, const void *other) {
    const Key *const a = one;
    const Key *const b = other;
    for (size_t i = 0; i < a->length; i++)
        if (a->words[i] != b->words[i])
            return a->words[i] < b->words[i] ? -1 : 1;
    return 0;
}

Status distinct_sort(DistinctPositions *positions) {
    TRY(ALLOCATE(positions->context, positions->sorted, positions->keys.count));
    for (uint32_t i = 0; i < positions->keys.count; i++)
        positions->sorted[i] = interner_key(&positions->keys, i);
    qsort(positions->sorted, positions->keys.count, sizeof(Key), compare_keys);
    return OK;
}

Status distinct_get(const DistinctPositions *positions, size_t index, Integers *piles) {
    const uint64_t *words = positions->sorted[index].words;
    INTEGER(pile);
    piles->count = 0;
    for (size_t i = 0; i < positions->box->piles; words += words_for_pile(positions, i++)) {
        mpz_import(pile, words_for_pile(positions, i), 1, sizeof *words, 0, 0, words);
        TRY(integers_push(positions->context, piles, pile));
    }
    return OK;
}
