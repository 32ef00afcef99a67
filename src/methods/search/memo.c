#include "methods/search/memo.h"

#include "base/memory.h"

static const uint64_t offset_mask = ((uint64_t)1 << 40) - 1;

static uint64_t hash_of(const uint32_t *piles, uint32_t count) {
    uint64_t hash = count;
    for (uint32_t i = 0; i < count; i++) {
        hash = (hash + piles[i]) * 0x9E3779B97F4A7C15;
        hash ^= hash >> 29;
    }
    return hash;
}

/* The slot that holds the position, or the empty one where it belongs. */
static uint64_t *slot_of(const Memo *memo, const uint32_t *piles, uint32_t count, uint64_t hash) {
    for (uint64_t probe = hash;; probe++) {
        uint64_t *const slot = &memo->slots[probe & (memo->slot_count - 1)];
        if (!*slot)
            return slot;
        const uint32_t *const record = memo->records + (*slot & offset_mask) - 1;
        if ((*slot ^ hash) <= offset_mask && record[RECORD_SIZE] == count &&
            memcmp(record + RECORD_PILES, piles, count * sizeof *piles) == 0)
            return slot;
    }
}

static void file_record(Memo *memo, size_t offset) {
    const uint32_t *const record = memo->records + offset;
    const uint64_t hash = hash_of(record + RECORD_PILES, record[RECORD_SIZE]);
    *slot_of(memo, record + RECORD_PILES, record[RECORD_SIZE], hash) = (hash & ~offset_mask) | (offset + 1);
}

static Status grow_slots(Context *context, Memo *memo) {
    const size_t count = memo->slot_count ? 2 * memo->slot_count : 1024;
    uint64_t *slots = NULL;
    TRY(ALLOCATE(context, slots, count));
    release(context, memo->slots);
    memo->slots = slots;
    memo->slot_count = count;
    for (size_t offset = 0; offset < memo->used; offset += RECORD_PILES + memo->records[offset + RECORD_SIZE])
        file_record(memo, offset);
    return OK;
}

Status memo_find(Context *context, Memo *memo, const uint32_t *piles, uint32_t count, size_t *record) {
    if (2 * memo->count >= memo->slot_count)
        TRY(grow_slots(context, memo));
    const uint64_t slot = *slot_of(memo, piles, count, hash_of(piles, count));
    *record = slot ? (slot & offset_mask) - 1 : memo->used;
    if (slot)
        return OK;
    TRY(RESERVE(context, memo->records, memo->used + RECORD_PILES + count));
    memo->records[*record + RECORD_SIZE] = count;
    memcpy(memo->records + *record + RECORD_PILES, piles, count * sizeof *piles);
    memo->used += RECORD_PILES + count;
    memo->count++;
    file_record(memo, *record);
    return OK;
}

void memo_free(Context *context, Memo *memo) {
    release(context, memo->records);
    release(context, memo->slots);
}
