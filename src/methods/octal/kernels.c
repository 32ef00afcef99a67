#include "methods/octal/kernels.h"

#include <string.h>

#include "base/integer.h"

#ifdef __x86_64__
#include <immintrin.h>
#endif

enum { STRIDE = 64 };

size_t parts_below(SplitParts parts, uint64_t pile) {
    if (!parts.count || parts.items[parts.count - 1].pile < pile)
        return parts.count;
    size_t low = 0;
    while (low < parts.count) {
        const size_t middle = low + (parts.count - low) / 2;
        if (parts.items[middle].pile < pile)
            low = middle + 1;
        else
            parts.count = middle;
    }
    return low;
}

void add_to_set(uint32_t *restrict set, const uint16_t *larger, SplitParts parts) {
    for (size_t i = 0; i < parts.count; i++) {
        const uint32_t tag = parts.items[i].tags[0] ^ larger[parts.items[i].pile];
        set[tag / 32] |= 1U << tag % 32;
    }
}

static size_t find_portable(const uint16_t *a, const uint16_t *b, size_t count, uint16_t tag) {
    for (size_t done = 0; done < count; done += STRIDE) {
        uint16_t hits = 0;
        for (size_t i = done; i < min_word(done + STRIDE, count); i++)
            hits |= (a[i] ^ b[i]) == tag;
        if (hits)
            return done;
    }
    return count;
}

#ifdef __x86_64__
TUNED KERNEL_BODY __m256i matches(const uint16_t *a, const uint16_t *b, __m256i wanted) {
    return _mm256_cmpeq_epi16(_mm256_loadu_si256((const __m256i *)a) ^ wanted,
                              _mm256_loadu_si256((const __m256i *)b));
}

/* Two bits for each lane of two vectors. */
TUNED KERNEL_BODY uint64_t lane_bits(__m256i low, __m256i high) {
    return (uint32_t)_mm256_movemask_epi8(low) | (uint64_t)_mm256_movemask_epi8(high) << 32;
}

/* The place of the first match in a stride; STRIDE if there is none. */
TUNED KERNEL_BODY size_t find_in_stride(const uint16_t *a, const uint16_t *b, __m256i wanted) {
    __m256i hits[4];
    for (size_t i = 0; i < 4; i++)
        hits[i] = matches(a + 16 * i, b + 16 * i, wanted);
    if (!_mm256_movemask_epi8((hits[0] | hits[1]) | (hits[2] | hits[3])))
        return STRIDE;
    const uint64_t low = lane_bits(hits[0], hits[1]);
    return (_tzcnt_u64(low) + (low ? 0 : _tzcnt_u64(lane_bits(hits[2], hits[3])))) / 2;
}
#endif

/* Strides overlap after the first, so that no later load from `a` spans two cache lines, and before the last.
 * The result is exact, so it doesn't depend on where `a` lies. */
TUNED static size_t find_tuned(const uint16_t *a, const uint16_t *b, size_t count, uint16_t tag) {
#ifdef __x86_64__
    if (count >= STRIDE) {
        const __m256i wanted = _mm256_set1_epi16((short)tag);
        size_t place = find_in_stride(a, b, wanted);
        if (place < STRIDE)
            return place;
        for (size_t done = STRIDE - (uintptr_t)a % 32 / sizeof *a; done + STRIDE < count; done += STRIDE) {
            place = find_in_stride(a + done, b + done, wanted);
            if (place < STRIDE)
                return done + place;
        }
        return count - STRIDE + find_in_stride(a + count - STRIDE, b + count - STRIDE, wanted);
    }
#endif
    return find_portable(a, b, count, tag);
}

size_t find_xor(const uint16_t *a, const uint16_t *b, size_t count, uint16_t tag, bool portable) {
    return portable ? find_portable(a, b, count, tag) : find_tuned(a, b, count, tag);
}

KERNEL_BODY void add_bits(BatchSets *sets, const uint16_t *larger, SplitParts parts) {
    for (size_t next = 0; next < parts.count; next++) {
        const uint16_t *const left = larger + parts.items[next].pile;
        const uint32_t own = parts.items[next].tags[0];
#pragma GCC unroll 16
        for (size_t total = 0; total < BATCH; total++) {
            const uint32_t tag = *(left - total) ^ own;
            sets->words[tag / 32][place_in_batch(total)] |= 1U << tag % 32;
        }
    }
}

#ifdef __x86_64__
enum { MOST_AT_ONCE = 4 };

/* A shift by 32 or more gives 0, so 1 << (tag ^ 32 * word) is the tag's share of that word. `first` is a
 * multiple of `count`. */
TUNED KERNEL_BODY void add_words(BatchSets *sets, uint32_t first, unsigned count, const uint16_t *larger,
                                 SplitParts parts) {
    __m256i *const rows = (__m256i *)sets->words[first];
    const __m256i one = _mm256_set1_epi32(1);
    const __m256i first_tag = _mm256_set1_epi16((short)(32 * first));
    __m256i sums[2 * MOST_AT_ONCE];
    for (unsigned i = 0; i < 2 * count; i++)
        sums[i] = _mm256_loadu_si256(rows + i);
    for (size_t next = 0; next < parts.count; next++) {
        const SplitPart *const part = &parts.items[next];
        int32_t twice;
        memcpy(&twice, part->tags, sizeof twice);
        const __m256i left = _mm256_loadu_si256((const __m256i *)(larger + part->pile - (BATCH - 1)));
        const __m256i tags = left ^ _mm256_set1_epi32(twice) ^ first_tag;
        const __m256i wide[2] = {tags & _mm256_set1_epi32(UINT16_MAX), _mm256_srli_epi32(tags, 16)};
#pragma GCC unroll 8
        for (unsigned i = 0; i < 2 * count; i++)
            sums[i] |= _mm256_sllv_epi32(one, wide[i % 2] ^ _mm256_set1_epi32((int)(i / 2 * 32)));
    }
    for (unsigned i = 0; i < 2 * count; i++)
        _mm256_storeu_si256(rows + i, sums[i]);
}

#endif

/* Vectors cost about one for each word, so they serve only where the words are few. */
uint32_t batched_part_cost(uint32_t words, bool portable) {
#ifndef __x86_64__
    portable = true;
#endif
    return portable || words > LONE_PART_COST ? LONE_PART_COST : words;
}

TUNED static void add_tuned(BatchSets *sets, WordRange range, const uint16_t *larger, SplitParts parts) {
#ifdef __x86_64__
    if (range.count <= LONE_PART_COST) {
        for (; range.count >= MOST_AT_ONCE; range.first += MOST_AT_ONCE, range.count -= MOST_AT_ONCE)
            add_words(sets, range.first, MOST_AT_ONCE, larger, parts);
        if (range.count & 2)
            add_words(sets, range.first, 2, larger, parts);
        if (range.count & 1)
            add_words(sets, range.first + range.count - 1, 1, larger, parts);
        return;
    }
#else
    (void)range;
#endif
    add_bits(sets, larger, parts);
}

void add_to_batch(BatchSets *sets, WordRange range, const uint16_t *larger, SplitParts parts, bool portable) {
    if (!portable)
        add_tuned(sets, range, larger, parts);
    else
        add_bits(sets, larger, parts);
}

TUNED static void add_one_tuned(BatchSets *sets, const WordRange ranges[HALVES], const uint16_t *larger,
                                SplitPart part) {
#ifdef __x86_64__
    for (size_t half = 0; half < HALVES; half++)
        for (uint32_t word = 0; word < ranges[half].count; word++)
            add_words(sets, ranges[half].first + word, 1, larger, (SplitParts){&part, 1});
#else
    (void)ranges;
    add_bits(sets, larger, (SplitParts){&part, 1});
#endif
}

void add_one_to_batch(BatchSets *sets, const WordRange ranges[HALVES], const uint16_t *larger, SplitPart part,
                      bool portable) {
    if (portable)
        add_bits(sets, larger, (SplitParts){&part, 1});
    else
        add_one_tuned(sets, ranges, larger, part);
}
