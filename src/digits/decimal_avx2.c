/* The tuned decimal kernels. They are called only where the processor has AVX2. */
#include "digits/decimal.h"
#include "digits/eight.h"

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

TUNED static inline __m256i four_digit_lanes(__m256i digits) {
    const __m256i pairs = _mm256_maddubs_epi16(digits, _mm256_set1_epi16(0x010A));
    return _mm256_madd_epi16(pairs, _mm256_set1_epi32(0x00010064));
}

/* Four sums, of two lanes each times its weight. */
TUNED static inline __m256i weigh_lanes(__m256i first, __m256i second, const uint32_t *lane_weights) {
    const __m256i packed = _mm256_packus_epi32(four_digit_lanes(first), four_digit_lanes(second));
    const __m256i lanes =
        _mm256_permute4x64_epi64(_mm256_madd_epi16(packed, _mm256_set1_epi32(0x00012710)), 0xD8);
    const __m256i weights = load(lane_weights);
    return _mm256_add_epi64(_mm256_mul_epu32(lanes, weights),
                            _mm256_mul_epu32(_mm256_srli_epi64(lanes, 32), _mm256_srli_epi64(weights, 32)));
}

enum { PAIR_DIGITS = VECTOR_LANES * LANE_DIGITS };

/* False, with the residue untouched, if the block isn't all digits. */
TUNED static inline bool weigh_block(const Divisor *divisor, const char *text, uint64_t *residue) {
    __m256i largest = _mm256_setzero_si256();
    __m256i high = largest;
    __m256i low = largest;
    for (size_t start = 0; start < BLOCK_DIGITS; start += (size_t)4 * STRETCH_DIGITS) {
        __m256i sums = _mm256_setzero_si256();
        for (size_t i = start; i < start + (size_t)4 * STRETCH_DIGITS; i += PAIR_DIGITS) {
            const __m256i first = load_digits(text + i);
            const __m256i second = load_digits(text + i + 32);
            largest = _mm256_max_epu8(largest, _mm256_max_epu8(first, second));
            sums = _mm256_add_epi64(sums, weigh_lanes(first, second, divisor->weights + i / LANE_DIGITS));
        }
        if (non_digits(largest))
            return false;
        high = _mm256_add_epi64(high, _mm256_srli_epi64(sums, 32));
        low = _mm256_add_epi64(low, _mm256_and_si256(sums, _mm256_set1_epi64x(UINT32_MAX)));
    }
    const DoubleWord block = ((DoubleWord)add_lanes(high) << 32) + add_lanes(low);
    *residue = (uint64_t)(((DoubleWord)*residue * divisor->block_weight + block) % divisor->modulus);
    return true;
}

/* Takes the digits among the first `length` bytes, a multiple of PAIR_DIGITS and at most a stretch. Their
 * whole lanes get the last of the weights, so what follows them gets the zeros. */
TUNED static inline size_t weigh_stretch(const Divisor *divisor, const char *text, size_t length,
                                         uint64_t *residue) {
    size_t count = 0;
#pragma GCC unroll 4
    for (; count < length; count += PAIR_DIGITS) {
        const uint64_t stops = (uint64_t)non_digits(load_digits(text + count + 32)) << 32 |
                               non_digits(load_digits(text + count));
        if (stops) {
            count += lowest_bit(stops);
            break;
        }
    }
    const size_t rest = count % LANE_DIGITS;
    const uint32_t *const weights = divisor->weights + BLOCK_LANES - count / LANE_DIGITS;
    __m256i sums = _mm256_setzero_si256();
    for (size_t i = 0; i < count - rest; i += PAIR_DIGITS)
        sums = _mm256_add_epi64(
            sums, weigh_lanes(load_digits(text + i), load_digits(text + i + 32), weights + i / LANE_DIGITS));
    const uint64_t before = *residue ? reduce_word(divisor, *residue * weights[-1]) : 0;
    *residue = reduce_word(divisor, before + add_lanes(sums));
    if (rest)
        *residue = reduce_word(divisor, *residue * powers_of_ten[rest] +
                                            value_of_first(load_eight(text + count - rest), rest));
    return count;
}

/* Most piles end within a few stretches. Longer ones go by blocks. */
TUNED size_t weigh_digits_avx2(const Divisor *divisor, const char *text, size_t length, uint64_t *residue) {
    size_t count = 0;
    for (size_t taken = 0, most = 0; taken == most && length - count >= PAIR_DIGITS; count += taken) {
        most = min_word((length - count) / PAIR_DIGITS * PAIR_DIGITS, STRETCH_DIGITS);
        taken = weigh_stretch(divisor, text + count, most, residue);
        if (count + taken == (size_t)4 * STRETCH_DIGITS && taken == most)
            while (count + taken + BLOCK_DIGITS <= length &&
                   weigh_block(divisor, text + count + taken, residue))
                count += BLOCK_DIGITS;
    }
    return count;
}

TUNED __attribute__((flatten)) ShortRun read_stretch_avx2(const Divisor *divisor, const char *text) {
    ShortRun run = {_tzcnt_u32(non_digits(load_digits(text))), 0};
    if (run.count <= WORD_DIGITS) {
        const size_t rest = run.count % LANE_DIGITS;
        run.number = digits_to_word(text, run.count - rest) * powers_of_ten[rest] +
                     value_of_first(load_eight(text + run.count - rest), rest);
    } else if (goes_by_digit_sum(divisor)) {
        __m256i sums = _mm256_setzero_si256();
        run.count = 0;
        sum_vectors(text, STRETCH_DIGITS, &run.count, &sums);
        run.number = reduce_word(divisor, add_lanes(sums));
    } else {
        run.count =
            divisor->has_weights ? weigh_stretch(divisor, text, STRETCH_DIGITS, &run.number) : STRETCH_DIGITS;
    }
    return run;
}

#else /* Elsewhere every digit is left to the portable kernels. */

ShortRun read_stretch_avx2(const Divisor *divisor, const char *text) {
    (void)divisor, (void)text;
    return (ShortRun){STRETCH_DIGITS, 0};
}

size_t sum_digits_avx2(const char *text, size_t length, uint64_t *sum) {
    (void)text, (void)length, (void)sum;
    return 0;
}

size_t weigh_digits_avx2(const Divisor *divisor, const char *text, size_t length, uint64_t *residue) {
    (void)divisor, (void)text, (void)length, (void)residue;
    return 0;
}

#endif
