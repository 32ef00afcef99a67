#include "analysis/arrows/move_keys.h"

#include <stdlib.h>

#include "base/memory.h"

static Status push_code(Context *context, mpz_srcptr before, mpz_srcptr after, MoveKey *key) {
    TRY(integers_push(context, key, after));
    mpz_ptr code = key->items[key->count - 1];
    mpz_sub(code, code, before);
    mpz_mul_2exp(code, code, 1);
    if (mpz_sgn(code) < 0)
        mpz_com(code, code);
    return OK;
}

Status key_of_changes(Context *context, const PileChange *changes, size_t count, MoveKey *key) {
    key->count = 0;
    TRY(integers_push(context, key, WORD(count)));
    for (size_t i = 0; i < count; i++)
        if (compare(changes[i].before, changes[i].after) != 0)
            TRY(integers_push(context, key, WORD(changes[i].pile)));
    mpz_set_ui(key->items[0], key->count - 1);
    for (size_t i = 0; i < count; i++)
        if (compare(changes[i].before, changes[i].after) != 0)
            TRY(push_code(context, changes[i].before, changes[i].after, key));
    return OK;
}

Status key_of_piles(Context *context, const Integers *before, const mpz_srcptr *after, MoveKey *key) {
    key->count = 0;
    TRY(integers_push(context, key, WORD(before->count)));
    for (size_t pile = 0; pile < before->count; pile++)
        if (after[pile] != before->items[pile] && compare(after[pile], before->items[pile]) != 0)
            TRY(integers_push(context, key, WORD(pile)));
    mpz_set_ui(key->items[0], key->count - 1);
    for (size_t i = 0; i < key_width(key); i++)
        TRY(push_code(context, before->items[key_pile(key, i)], after[key_pile(key, i)], key));
    return OK;
}

Status key_of_parts(Context *context, mpz_srcptr pile, const Successor *parts, MoveKey *key) {
    INTEGER(number);
    for (size_t i = 0; i < parts->count; i++)
        mpz_addmul(number, parts->piles[i], parts->times);
    key->count = 0;
    TRY(integers_push(context, key, WORD(1)));
    TRY(integers_push(context, key, WORD(0)));
    TRY(push_code(context, pile, number, key));
    mpz_mul_ui(number, parts->times, parts->count);
    TRY(integers_push(context, key, number));
    for (size_t i = 0; i < parts->count; i++) {
        if (!i || compare(parts->piles[i], parts->piles[i - 1]) != 0) {
            TRY(integers_push(context, key, parts->piles[i]));
            TRY(integers_push(context, key, WORD(0)));
        }
        mpz_sub(key->items[key->count - 1], key->items[key->count - 1], parts->times);
    }
    return OK;
}

void key_leaves(const MoveKey *key, size_t change, mpz_srcptr before, mpz_ptr after) {
    mpz_srcptr code = key->items[1 + key_width(key) + change];
    mpz_cdiv_q_2exp(after, code, 1);
    (mpz_odd_p(code) ? mpz_sub : mpz_add)(after, before, after);
}

Status key_leaves_piles(Context *context, const MoveKey *key, const Integers *before, Integers *after) {
    TRY(integers_copy(context, after, before));
    for (size_t i = 0; i < key_width(key); i++)
        key_leaves(key, i, before->items[key_pile(key, i)], after->items[key_pile(key, i)]);
    return OK;
}

void keys_empty(MoveKeys *keys) {
    keys->numbers.count = keys->count = 0;
}

void keys_free(Context *context, MoveKeys *keys) {
    integers_free(context, &keys->numbers);
    integers_free(context, &keys->scratch);
    release(context, keys->entries);
}

Status keys_add(Context *context, MoveKeys *keys) {
    const size_t start = keys->numbers.count;
    keys->is_sorted = false;
    TRY(RESERVE(context, keys->entries, keys->count + 1));
    for (size_t i = 0; i < keys->scratch.count; i++)
        TRY(integers_push(context, &keys->numbers, keys->scratch.items[i]));
    keys->entries[keys->count++] = (KeyEntry){start, keys->scratch.count, NULL};
    return OK;
}

Status keys_add_changes(Context *context, MoveKeys *keys, const PileChange *changes, size_t count) {
    TRY(key_of_changes(context, changes, count, &keys->scratch));
    return keys_add(context, keys);
}

static int compare_entries(const void *one, const void *other) {
    const KeyEntry *const a = one;
    const KeyEntry *const b = other;
    int order = 0;
    for (size_t i = 0; !order && i < a->length && i < b->length; i++)
        order = compare(a->numbers[i], b->numbers[i]);
    return order ? order : (a->length > b->length) - (a->length < b->length);
}

Status keys_next(Context *context, MoveKeys *keys, MoveKey *key, bool *found) {
    for (size_t i = 0; !keys->is_sorted && i < keys->count; i++)
        keys->entries[i].numbers = keys->numbers.items + keys->entries[i].start;
    if (!keys->is_sorted && keys->count > 1)
        qsort(keys->entries, keys->count, sizeof *keys->entries, compare_entries);
    keys->is_sorted = true;
    size_t low = 0;
    for (size_t high = keys->count; low < high;) {
        const size_t middle = (low + high) / 2;
        if (compare_entries(&keys->entries[middle], &(KeyEntry){0, key->count, key->items}) > 0)
            high = middle;
        else
            low = middle + 1;
    }
    *found = low < keys->count;
    return *found ? integers_copy(context, key,
                                  &(Integers){keys->entries[low].numbers, .count = keys->entries[low].length})
                  : OK;
}
