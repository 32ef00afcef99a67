#include "methods/table/pairs.h"

#include <string.h>

#include "base/integer.h"

/* A sum is noted in a byte, which takes one store. So many piles' bytes fit the fastest cache. */
enum { STRETCH = 1 << 15, AT_ONCE = 8 };

/* Sets the byte at `offset` plus each pile. */
static inline void note_sums(uint8_t *bytes, uint64_t offset, const uint32_t *piles, size_t count) {
    if (count < AT_ONCE) {
        for (size_t i = 0; i < count; i++)
            bytes[offset + piles[i]] = 1;
        return;
    }
    /* The last round goes back over some of the one before. */
    for (size_t done = 0; done < count; done += AT_ONCE) {
        const uint32_t *const next = piles + min_word(done, count - AT_ONCE);
#pragma GCC unroll 8
        for (size_t i = 0; i < AT_ONCE; i++)
            bytes[offset + next[i]] = 1;
    }
}

/* The product gathers the lowest bits of eight bytes. */
static uint64_t bytes_as_bits(const uint8_t *bytes) {
    uint64_t bits = 0;
    for (unsigned done = 0; done < 64; done += 8) {
        uint64_t eight;
        memcpy(&eight, bytes + done, sizeof eight);
        bits |= eight * 0x0102040810204080 >> 56 << done;
    }
    return bits;
}

void add_pairs(const Marks *marks, const IndexedPiles *members, uint64_t first, uint64_t end,
               const Shifts *moves) {
    /* The margins take the sums of the members that the index's rounding lets in. */
    _Alignas(64) uint8_t bytes[PILES_PER_ENTRY + STRETCH + PILES_PER_ENTRY];
    const IndexedPiles list = *members;
    for (uint64_t done = 0; done < marks->count; done += STRETCH) {
        const uint64_t start = marks->start + done;
        const uint64_t stop = start + min_word(STRETCH, marks->count - done);
        memset(bytes, 0, sizeof bytes);
        for (size_t rest = 0; rest < 8; rest++)
            for (size_t i = 0; i < moves->counts[rest] && moves->files[rest][i] < stop; i++) {
                const uint64_t move = moves->files[rest][i];
                const size_t low = indexed_below(&list, max_word(first, start - min_word(move, start)));
                const size_t high = indexed_below(&list, min_word(end, stop - move + PILES_PER_ENTRY - 1));
                if (low < high)
                    note_sums(bytes, PILES_PER_ENTRY + move - start, list.items + low, high - low);
            }
        for (uint64_t word = 0; word < (stop - start) / 64; word++)
            marks->bits[done / 64 + word] |= bytes_as_bits(bytes + PILES_PER_ENTRY + 64 * word);
    }
}
