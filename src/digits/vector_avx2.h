/* The vectors of vector.h, on x86-64 with AVX2. */
#pragma once

#include <immintrin.h>

#include "base/bits.h"

typedef __m256i Digits;
typedef __m256i Sums;

TUNED static inline __m256i load(const void *bytes) {
    return _mm256_loadu_si256((const __m256i *)bytes);
}

TUNED static inline Digits no_digits(void) {
    return _mm256_setzero_si256();
}

TUNED static inline Digits load_digits(const char *text) {
    return _mm256_xor_si256(load(text), _mm256_set1_epi8('0'));
}

TUNED static inline uint32_t non_digits(Digits digits) {
    return (uint32_t)_mm256_movemask_epi8(_mm256_adds_epu8(digits, _mm256_set1_epi8(0x76)));
}

TUNED static inline unsigned first_stop(uint32_t stops) {
    return _tzcnt_u32(stops);
}

TUNED static inline Digits keep_first(Digits digits, unsigned count) {
    const __m256i places =
        _mm256_setr_epi64x(0x0706050403020100, 0x0F0E0D0C0B0A0908, 0x1716151413121110, 0x1F1E1D1C1B1A1918);
    return _mm256_and_si256(digits, _mm256_cmpgt_epi8(_mm256_set1_epi8((char)count), places));
}

TUNED static inline Digits larger_digits(Digits a, Digits b) {
    return _mm256_max_epu8(a, b);
}

TUNED static inline Digits add_digits(Digits a, Digits b) {
    return _mm256_add_epi8(a, b);
}

TUNED static inline Sums no_sums(void) {
    return _mm256_setzero_si256();
}

TUNED static inline Sums add_sums(Sums a, Sums b) {
    return _mm256_add_epi64(a, b);
}

TUNED static inline Sums high_halves(Sums sums) {
    return _mm256_srli_epi64(sums, 32);
}

TUNED static inline Sums low_halves(Sums sums) {
    return _mm256_and_si256(sums, _mm256_set1_epi64x(UINT32_MAX));
}

TUNED static inline uint64_t total_of(Sums sums) {
    const __m128i half = _mm_add_epi64(_mm256_castsi256_si128(sums), _mm256_extracti128_si256(sums, 1));
    return (uint64_t)_mm_cvtsi128_si64(half) + (uint64_t)_mm_extract_epi64(half, 1);
}

TUNED static inline Sums sum_lanes(Digits digits) {
    return _mm256_sad_epu8(digits, _mm256_setzero_si256());
}

TUNED static inline __m256i values_of_fours(Digits digits) {
    const __m256i pairs = _mm256_maddubs_epi16(digits, _mm256_set1_epi16(0x010A));
    return _mm256_madd_epi16(pairs, _mm256_set1_epi32(0x00010064));
}

TUNED static inline Sums weigh_lanes(Digits first, Digits second, const uint32_t *lane_weights) {
    const __m256i packed = _mm256_packus_epi32(values_of_fours(first), values_of_fours(second));
    const __m256i lanes =
        _mm256_permute4x64_epi64(_mm256_madd_epi16(packed, _mm256_set1_epi32(0x00012710)), 0xD8);
    const __m256i weights = load(lane_weights);
    return _mm256_add_epi64(_mm256_mul_epu32(lanes, weights),
                            _mm256_mul_epu32(_mm256_srli_epi64(lanes, 32), _mm256_srli_epi64(weights, 32)));
}
