/* The search for a split that reaches one value. */
#include "methods/octal/splitter.h"

#ifdef __x86_64__
#include <immintrin.h>
#endif

enum { STRIDE = 64 };

static size_t find_portable(const uint16_t *a, const uint16_t *b, size_t done, size_t count, uint16_t value) {
    for (; done < count; done += STRIDE) {
        uint16_t hits = 0;
        for (size_t i = done; i < min_word(done + STRIDE, count); i++)
            hits |= (a[i] ^ b[i]) == value;
        if (hits)
            return done;
    }
    return count;
}

TUNED static size_t find_tuned(const uint16_t *a, const uint16_t *b, size_t count, uint16_t value) {
    size_t done = 0;
#ifdef __x86_64__
    const __m256i wanted = _mm256_set1_epi16((short)value);
    for (; done + STRIDE <= count; done += STRIDE) {
        __m256i hits = _mm256_setzero_si256();
        for (size_t i = 0; i < STRIDE; i += 16) {
            const __m256i left =
                _mm256_xor_si256(wanted, _mm256_loadu_si256((const __m256i *)(a + done + i)));
            hits = _mm256_or_si256(
                hits, _mm256_cmpeq_epi16(left, _mm256_loadu_si256((const __m256i *)(b + done + i))));
        }
        if (_mm256_movemask_epi8(hits))
            return done;
    }
#endif
    return find_portable(a, b, done, count, value);
}

size_t find_xor(const uint16_t *a, const uint16_t *b, size_t count, uint16_t value, bool portable) {
    return portable ? find_portable(a, b, 0, count, value) : find_tuned(a, b, count, value);
}
