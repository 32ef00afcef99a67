#include "base/interner.h"

#include "base/memory.h"

enum { FEWEST_SLOTS = 16 };

void interner_free(Context *context, Interner *interner) {
    release(context, interner->words);
    release(context, interner->ends);
    release(context, interner->slots);
    *interner = (Interner){0};
}

static uint32_t hash_of(Key key) {
    uint64_t hash = key.length;
    for (size_t i = 0; i < key.length; i++) {
        hash = (hash ^ key.words[i]) * 0x9E3779B97F4A7C15;
        hash ^= hash >> 32;
    }
    return (uint32_t)(hash * 0x9E3779B97F4A7C15 >> 32);
}

/* The key's slot, or the empty one in which it belongs. */
static uint64_t *slot_for(const Interner *interner, Key key, uint32_t hash) {
    for (size_t place = hash;; place++) {
        uint64_t *const slot = &interner->slots[place & (interner->slot_count - 1)];
        if (!*slot)
            return slot;
        if (*slot >> 32 != hash)
            continue;
        const Key held = interner_key(interner, (uint32_t)*slot - 1);
        if (held.length == key.length &&
            (!key.length || memcmp(held.words, key.words, key.length * sizeof *key.words) == 0))
            return slot;
    }
}

static Status widen(Context *context, Interner *interner) {
    const size_t count = interner->slot_count ? 4 * interner->slot_count : FEWEST_SLOTS;
    uint64_t *slots = NULL;
    if (count > UINT32_MAX)
        return UNDECIDED(context, "it would need too many states");
    TRY(ALLOCATE(context, slots, count));
    for (size_t i = 0; i < interner->slot_count; i++) {
        size_t place = interner->slots[i] >> 32;
        while (interner->slots[i] && slots[place & (count - 1)])
            place++;
        slots[place & (count - 1)] |= interner->slots[i];
    }
    release(context, interner->slots);
    interner->slots = slots;
    interner->slot_count = count;
    return OK;
}

Status interner_add(Context *context, Interner *interner, Key key, uint32_t *number) {
    if (2 * (size_t)interner->count >= interner->slot_count)
        TRY(widen(context, interner));
    const uint32_t hash = hash_of(key);
    uint64_t *const slot = slot_for(interner, key, hash);
    if (!*slot) {
        KeyBuffer all = {interner->words, interner->count ? interner->ends[interner->count - 1] : 0};
        TRY(RESERVE(context, interner->ends, (size_t)interner->count + 1));
        TRY(key_append(context, &all, key.words, key.length));
        interner->words = all.words;
        interner->ends[interner->count++] = all.length;
        *slot = (uint64_t)hash << 32 | interner->count;
    }
    *number = (uint32_t)*slot - 1;
    return OK;
}

int64_t interner_find(const Interner *interner, Key key) {
    return interner->count ? (int64_t)(uint32_t)*slot_for(interner, key, hash_of(key)) - 1 : NOT_INTERNED;
}

Status key_append(Context *context, KeyBuffer *buffer, const uint64_t *words, size_t count) {
    TRY(RESERVE(context, buffer->words, buffer->length + count + 1));
    for (size_t i = 0; i < count; i++)
        buffer->words[buffer->length++] = words[i];
    return OK;
}
