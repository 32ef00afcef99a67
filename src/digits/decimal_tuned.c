/* The tuned decimal kernels. They are called only where the processor has the vectors. */
#include "digits/decimal.h"
#include "digits/vector.h"

#ifdef HAS_VECTORS

/* A vector at a time, from `*count` to at most `end`. True if the digits end there. */
TUNED static inline bool sum_vectors(const char *text, size_t end, size_t *count, Sums *sums) {
#pragma GCC unroll 8
    for (; *count + 32 <= end; *count += 32) {
        Digits digits = load_digits(text + *count);
        const uint32_t stops = non_digits(digits);
        if (stops)
            digits = keep_first(digits, first_stop(stops));
        *sums = add_sums(*sums, sum_lanes(digits));
        if (stops) {
            *count += first_stop(stops);
            return true;
        }
    }
    return false;
}

/* Most piles end within the first few vectors. Longer ones go four vectors to a check. */
TUNED size_t sum_digits_tuned(const char *text, size_t length, uint64_t *sum) {
    enum { SHORT_PILE = 256 };
    Sums sums = no_sums();
    size_t count = 0;
    if (length < SHORT_PILE || !sum_vectors(text, SHORT_PILE, &count, &sums)) {
        for (; count + 128 <= length; count += 128) {
            const Digits a = load_digits(text + count);
            const Digits b = load_digits(text + count + 32);
            const Digits c = load_digits(text + count + 64);
            const Digits d = load_digits(text + count + 96);
            if (non_digits(larger_digits(larger_digits(a, b), larger_digits(c, d))))
                break;
            const Digits bytes = add_digits(add_digits(a, b), add_digits(c, d));
            sums = add_sums(sums, sum_lanes(bytes));
        }
        sum_vectors(text, length, &count, &sums);
    }
    *sum += total_of(sums);
    return count;
}

enum { PAIR_DIGITS = VECTOR_LANES * LANE_DIGITS };

/* False, with the residue untouched, if the block isn't all digits. */
TUNED static inline bool weigh_block(const Divisor *divisor, const char *text, uint64_t *residue) {
    Digits largest = no_digits();
    Sums high = no_sums();
    Sums low = no_sums();
    for (size_t start = 0; start < BLOCK_DIGITS; start += (size_t)4 * STRETCH_DIGITS) {
        Sums sums = no_sums();
        for (size_t i = start; i < start + (size_t)4 * STRETCH_DIGITS; i += PAIR_DIGITS) {
            const Digits first = load_digits(text + i);
            const Digits second = load_digits(text + i + 32);
            largest = larger_digits(largest, larger_digits(first, second));
            sums = add_sums(sums, weigh_lanes(first, second, divisor->weights + i / LANE_DIGITS));
        }
        if (non_digits(largest))
            return false;
        high = add_sums(high, high_halves(sums));
        low = add_sums(low, low_halves(sums));
    }
    const DoubleWord block = ((DoubleWord)total_of(high) << 32) + total_of(low);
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
    Sums sums = no_sums();
    for (size_t i = 0; i < count - rest; i += PAIR_DIGITS)
        sums = add_sums(
            sums, weigh_lanes(load_digits(text + i), load_digits(text + i + 32), weights + i / LANE_DIGITS));
    const uint64_t before = *residue ? reduce_word(divisor, *residue * weights[-1]) : 0;
    *residue = reduce_word(divisor, before + total_of(sums));
    if (rest)
        *residue = reduce_word(divisor, *residue * powers_of_ten[rest] +
                                            value_of_first(load_eight(text + count - rest), rest));
    return count;
}

/* Most piles end within a few stretches. Longer ones go by blocks. */
TUNED size_t weigh_digits_tuned(const Divisor *divisor, const char *text, size_t length, uint64_t *residue) {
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

TUNED __attribute__((flatten)) ShortRun read_stretch_tuned(const Divisor *divisor, const char *text) {
    ShortRun run = {first_stop(non_digits(load_digits(text))), 0};
    if (run.count <= WORD_DIGITS) {
        const size_t rest = run.count % LANE_DIGITS;
        run.number = digits_to_word(text, run.count - rest) * powers_of_ten[rest] +
                     value_of_first(load_eight(text + run.count - rest), rest);
    } else if (goes_by_digit_sum(divisor)) {
        Sums sums = no_sums();
        run.count = 0;
        sum_vectors(text, STRETCH_DIGITS, &run.count, &sums);
        run.number = reduce_word(divisor, total_of(sums));
    } else {
        run.count =
            divisor->has_weights ? weigh_stretch(divisor, text, STRETCH_DIGITS, &run.number) : STRETCH_DIGITS;
    }
    return run;
}

#else /* Elsewhere every digit is left to the portable kernels. */

ShortRun read_stretch_tuned(const Divisor *divisor, const char *text) {
    (void)divisor, (void)text;
    return (ShortRun){STRETCH_DIGITS, 0};
}

size_t sum_digits_tuned(const char *text, size_t length, uint64_t *sum) {
    (void)text, (void)length, (void)sum;
    return 0;
}

size_t weigh_digits_tuned(const Divisor *divisor, const char *text, size_t length, uint64_t *residue) {
    (void)divisor, (void)text, (void)length, (void)residue;
    return 0;
}

#endif
