#include "base/random.h"

#include "base/bits.h"

/* The generator known as SplitMix64. */
static uint64_t next_word(Random *random) {
    uint64_t word = random->state += 0x9E3779B97F4A7C15U;
    word = (word ^ word >> 30) * 0xBF58476D1CE4E5B9U;
    word = (word ^ word >> 27) * 0x94D049BB133111EBU;
    return word ^ word >> 31;
}

/* A remainder would favour small numbers, so one that is too large is drawn again. */
void random_below(Random *random, mpz_srcptr bound, mpz_ptr number) {
    const size_t limbs = mpz_size(bound);
    const size_t top_bits = mpz_sizeinbase(bound, 2) - 64 * (limbs - 1);
    do {
        mp_limb_t *const words = mpz_limbs_write(number, (mp_size_t)limbs);
        for (size_t i = 0; i < limbs; i++)
            words[i] = next_word(random);
        words[limbs - 1] &= low_bits(top_bits);
        mpz_limbs_finish(number, (mp_size_t)limbs);
    } while (compare(number, bound) >= 0);
}
