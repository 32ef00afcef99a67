/* The tuned decimal kernels. They are called only where the processor has AVX2. */
#include "base/bits.h"
#include "digits/decimal.h"

#ifdef __x86_64__

#include <immintrin.h>

TUNED static inline __m256i load(const void *bytes) {
    return _mm256_loadu_si256((const __m256i *)bytes);
}

TUNED static inline __m256i load_digits(const char *text) {
    return _mm256_xor_si256(load(text), _mm256_set1_epi8('0'));
}

TUNED static inline uint32_t non_digits(__m256i digits) {
    return (uint32_t)_mm256_movemask_epi8(_mm256_adds_epu8(digits, _mm256_set1_epi8(0x76)));
}

TUNED static inline uint64_t add_lanes(__m256i lanes) {
    const __m128i half = _mm_add_epi64(_mm256_castsi256_si128(lanes), _mm256_extracti128_si256(lanes, 1));
    return (uint64_t)_mm_cvtsi128_si64(half) + (uint64_t)_mm_extract_epi64(half, 1);
}

/* A vector at a time, from `*count` to at most `end`. True if the digits end there. */
TUNED static inline bool sum_vectors(const char *text, size_t end, size_t *count, __m256i *sums) {
    const __m256i places =
        _mm256_setr_epi64x(0x0706050403020100, 0x0F0E0D0C0B0A0908, 0x1716151413121110, 0x1F1E1D1C1B1A1918);
#pragma GCC unroll 8
    for (; *count + 32 <= end; *count += 32) {
        __m256i digits = load_digits(text + *count);
        const uint32_t stops = non_digits(digits);
        if (stops)
            digits = _mm256_and_si256(digits,
                                      _mm256_cmpgt_epi8(_mm256_set1_epi8((char)_tzcnt_u32(stops)), places));
        *sums = _mm256_add_epi64(*sums, _mm256_sad_epu8(digits, _mm256_setzero_si256()));
        if (stops) {
            *count += _tzcnt_u32(stops);
            return true;
        }
    }
    return false;
}

/* Most piles end within the first few vectors. Longer ones go four vectors to a check. */
TUNED size_t sum_digits_avx2(const char *text, size_t length, uint64_t *sum) {
    enum { SHORT_PILE = 256 };
    __m256i sums = _mm256_setzero_si256();
    size_t count = 0;
    if (length < SHORT_PILE || !sum_vectors(text, SHORT_PILE, &count, &sums)) {
        for (; count + 128 <= length; count += 128) {
            const __m256i a = load_digits(text + count);
            const __m256i b = load_digits(text + count + 32);
            const __m256i c = load_digits(text + count + 64);
            const __m256i d = load_digits(text + count + 96);
            if (non_digits(_mm256_max_epu8(_mm256_max_epu8(a, b), _mm256_max_epu8(c, d))))
                break;
            const __m256i bytes = _mm256_add_epi8(_mm256_add_epi8(a, b), _mm256_add_epi8(c, d));
            sums = _mm256_add_epi64(sums, _mm256_sad_epu8(bytes, _mm256_setzero_si256()));
        }
        sum_vectors(text, length, &count, &sums);
    }
    *sum += add_lanes(sums);
    return count;
}

/* Each lane's power of ten, in the order in which `eight_digit_lanes` leaves the lanes. */
static void make_weights(Reducer *reducer) {
    static const size_t place_of_lane[8] = {0, 1, 4, 5, 2, 3, 6, 7};
    uint64_t weight = 1 % reducer->modulus;
    for (size_t lane = COUNT_OF(reducer->weights); lane-- > 0; weight = weight * 100000000 % reducer->modulus)
        reducer->weights[lane / 8 * 8 + place_of_lane[lane % 8]] = (uint32_t)weight;
    reducer->block_weight = weight;
    reducer->weights_modulus = reducer->modulus;
}

TUNED static inline __m256i four_digit_lanes(__m256i digits) {
    const __m256i pairs = _mm256_maddubs_epi16(digits, _mm256_set1_epi16(0x010A));
    return _mm256_madd_epi16(pairs, _mm256_set1_epi32(0x00010064));
}

TUNED static inline __m256i eight_digit_lanes(__m256i first, __m256i second) {
    const __m256i packed = _mm256_packus_epi32(four_digit_lanes(first), four_digit_lanes(second));
    return _mm256_madd_epi16(packed, _mm256_set1_epi32(0x00012710));
}

/* False, with the reducer untouched, if the block isn't all digits. */
TUNED static inline bool reduce_block(Reducer *reducer, const char *text) {
    /* A 64-bit lane takes 32 products, each below 10^8 * 2^32, before it could overflow. */
    enum { STRETCH = 1024 };
    __m256i largest = _mm256_setzero_si256();
    __m256i high = largest;
    __m256i low = largest;
    for (size_t start = 0; start < BLOCK_DIGITS; start += STRETCH) {
        __m256i sums = _mm256_setzero_si256();
        for (size_t i = start; i < start + STRETCH; i += 64) {
            const __m256i first = load_digits(text + i);
            const __m256i second = load_digits(text + i + 32);
            largest = _mm256_max_epu8(largest, _mm256_max_epu8(first, second));
            const __m256i lanes = eight_digit_lanes(first, second);
            const __m256i weights = load(reducer->weights + i / LANE_DIGITS);
            const __m256i odd =
                _mm256_mul_epu32(_mm256_srli_epi64(lanes, 32), _mm256_srli_epi64(weights, 32));
            sums = _mm256_add_epi64(sums, _mm256_add_epi64(odd, _mm256_mul_epu32(lanes, weights)));
        }
        high = _mm256_add_epi64(high, _mm256_srli_epi64(sums, 32));
        low = _mm256_add_epi64(low, _mm256_and_si256(sums, _mm256_set1_epi64x(UINT32_MAX)));
    }
    if (non_digits(largest))
        return false;
    const DoubleWord block = ((DoubleWord)add_lanes(high) << 32) + add_lanes(low);
    reducer->residue =
        (uint64_t)(((DoubleWord)reducer->residue * reducer->block_weight + block) % reducer->modulus);
    return true;
}

TUNED size_t reduce_blocks_avx2(Reducer *reducer, const char *text, size_t length) {
    if (reducer->weights_modulus != reducer->modulus)
        make_weights(reducer);
    size_t count = 0;
    while (count + BLOCK_DIGITS <= length && reduce_block(reducer, text + count))
        count += BLOCK_DIGITS;
    reducer->length += count;
    return count;
}

#else /* Elsewhere every digit is left to the portable kernels. */

size_t sum_digits_avx2(const char *text, size_t length, uint64_t *sum) {
    (void)text, (void)length, (void)sum;
    return 0;
}

size_t reduce_blocks_avx2(Reducer *reducer, const char *text, size_t length) {
    (void)reducer, (void)text, (void)length;
    return 0;
}

#endif
