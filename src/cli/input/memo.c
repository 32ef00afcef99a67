#include "cli/input/memo.h"

#include <stdlib.h>

#include "base/eight.h"

/* A cycle takes 2 KiB, and a game drops its tables once its context holds an eighth of its limit. */
enum { MOST_CYCLES = 128, CYCLE_BITS = 10, CYCLE_ENTRIES = 1 << CYCLE_BITS };

enum { KEY_BITS = 62, WIDTH_BITS = 6 };

/* 2^64 over the golden ratio. It is odd, so multiplying by it loses nothing. */
static const uint64_t scrambler = 0x9E3779B97F4A7C15;

void memo_clear(Memo *memo) {
    compiled_free(&memo->compiled);
    for (size_t i = 0; memo->cycles && i < CYCLE_ENTRIES; i++)
        takeaway_cycle_free(memo->cycles[i].cycle);
    free(memo->cycles);
    *memo = (Memo){.cycles = NULL};
}

/* One word is its own key. Several are packed after a 1 in fields of one width, and that width follows them.
 * The key is then scrambled, since its low bits are used as an index, and gets the top bit, which no word
 * has. */
uint64_t key_of_words(const uint64_t *words, size_t count) {
    if (count == 1)
        return words[0] & LONG_NUMBER ? NO_KEY : words[0];
    unsigned width = 1;
    for (size_t i = 0; i < count; i++) {
        width = highest_bit(words[i] | (uint64_t)1 << (width - 1)) + 1;
        if (count * width >= KEY_BITS - WIDTH_BITS)
            return NO_KEY;
    }
    uint64_t key = 1;
    for (size_t i = 0; i < count; i++)
        key = key << width | words[i];
    key = (key << WIDTH_BITS | width) * scrambler & low_bits(KEY_BITS);
    return (key ^ key >> (KEY_BITS - 16)) | LONG_NUMBER;
}

KeptCycle *memo_find_cycle(Memo *memo, uint64_t key) {
    if (!memo->cycles)
        memo->cycles = resize(NULL, 0, CYCLE_ENTRIES * sizeof *memo->cycles);
    size_t index = key * scrambler >> (64 - CYCLE_BITS);
    while (memo->cycles[index].cycle && memo->cycles[index].key != key)
        index = (index + 1) % CYCLE_ENTRIES;
    return memo->cycles[index].cycle || memo->cycle_count < MOST_CYCLES ? &memo->cycles[index] : NULL;
}
