/* Nim-values for up to seven moves, a vector of piles at a time. Each byte holds the values reached as bits.
 * Piles closer together than the least move don't depend on one another. */
#include "methods/bounded/stepper.h"

#ifdef __x86_64__
#include <immintrin.h>
#endif

enum { LANES = 16, MOST_MOVES = 7, LEAST_STRIDE = 3 };

TUNED uint64_t step_few_moves(const uint32_t *amounts, uint8_t *cells, uint64_t count) {
    size_t moves = 0;
    while (moves <= MOST_MOVES && amounts[moves])
        moves++;
    uint64_t done = 0;
#ifdef __x86_64__
    if (moves > MOST_MOVES || amounts[0] < LEAST_STRIDE)
        return 0;
    /* A cell holds its value plus 1. The other two tables give that of the lowest clear bit in each half
     * byte. */
    const __m128i bit_of = _mm_setr_epi8(0, 1, 2, 4, 8, 16, 32, 64, -128, 0, 0, 0, 0, 0, 0, 0);
    const __m128i from_low = _mm_setr_epi8(1, 2, 1, 3, 1, 2, 1, 4, 1, 2, 1, 3, 1, 2, 1, 9);
    const __m128i from_high = _mm_add_epi8(from_low, _mm_set1_epi8(4));
    const __m128i half = _mm_set1_epi8(15);
    for (const uint64_t stride = min_word(amounts[0], LANES); done + LANES <= count; done += stride) {
        __m128i reached = _mm_setzero_si128();
        for (size_t i = 0; i < moves; i++)
            reached = _mm_or_si128(
                reached,
                _mm_shuffle_epi8(bit_of, _mm_loadu_si128((const __m128i *)(cells + done - amounts[i]))));
        const __m128i low = _mm_shuffle_epi8(from_low, _mm_and_si128(reached, half));
        const __m128i high = _mm_shuffle_epi8(from_high, _mm_and_si128(_mm_srli_epi16(reached, 4), half));
        _mm_storeu_si128((__m128i *)(cells + done), _mm_min_epu8(low, high));
    }
#else
    (void)cells, (void)count;
#endif
    return done;
}
