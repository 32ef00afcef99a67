/* The portable kernels, eight digits to a word, and the choice between them and the tuned ones. */
#include "digits/decimal.h"

KERNEL_BODY size_t sum_digits(const char *text, size_t length, bool portable, uint64_t *sum) {
    size_t count = portable ? 0 : sum_digits_tuned(text, length, sum);
    if (count < length && (text[count] < '0' || text[count] > '9'))
        return count;
    for (; count + 8 <= length; count += 8) {
        const uint64_t digits = load_eight(text + count);
        const uint64_t stops = stops_in(digits);
        const unsigned valid = stops ? lowest_bit(stops) / 8 : 8;
        *sum += (digits & low_bits((uint64_t)8 * valid)) * each_byte >> 56;
        if (stops)
            return count + valid;
    }
    for (; count < length && text[count] >= '0' && text[count] <= '9'; count++)
        *sum += (uint64_t)(text[count] - '0');
    return count;
}

size_t count_digits(const char *text, size_t length, bool portable) {
    uint64_t sum = 0;
    return sum_digits(text, length, portable, &sum);
}

enum { STEP_DIGITS = 16 };

static const uint64_t step_scale = 10000000000000000;

/* Below 2^30, each half of a word can take its own weight, and one division at the end is enough. */
static uint64_t append_steps(uint64_t residue, uint64_t modulus, const char *digits, size_t count) {
    if (modulus >> 30) {
        for (size_t done = 0; done < count; done += STEP_DIGITS)
            residue =
                (uint64_t)(((DoubleWord)residue * step_scale + digits_to_word(digits + done, STEP_DIGITS)) %
                           modulus);
        return residue;
    }
    const uint64_t low_weight = step_scale % modulus;
    const uint64_t high_weight = (low_weight << 32) % modulus;
    for (size_t done = 0; done < count; done += STEP_DIGITS)
        residue = (residue >> 32) * high_weight + (residue & UINT32_MAX) * low_weight +
                  digits_to_word(digits + done, STEP_DIGITS);
    return residue % modulus;
}

__attribute__((noinline)) static size_t reduce_words(const Divisor *divisor, const char *text, size_t length,
                                                     uint64_t *residue) {
    const size_t count = count_digits(text, length, divisor->portable);
    const size_t head = count % STEP_DIGITS;
    DoubleWord start = *residue;
    for (size_t i = 0; start && i < head; i++)
        start *= 10;
    start = (start + digits_to_word(text, head)) % divisor->modulus;
    *residue = append_steps((uint64_t)start, divisor->modulus, text + head, count - head);
    return count;
}

void divisor_prepare(Divisor *divisor) {
    divisor->reciprocal = UINT64_MAX / divisor->modulus;
    divisor->has_weights =
        !divisor->portable && divisor->modulus <= UINT32_MAX && !goes_by_digit_sum(divisor);
    if (!divisor->has_weights)
        return;
    memset(divisor->weights + BLOCK_LANES, 0, VECTOR_LANES * sizeof *divisor->weights);
    divisor->block_weight = 1 % divisor->modulus;
    for (size_t lane = BLOCK_LANES; lane-- > 0;) {
        divisor->weights[lane] = (uint32_t)divisor->block_weight;
        divisor->block_weight = reduce_word(divisor, divisor->block_weight * powers_of_ten[LANE_DIGITS]);
    }
}

size_t reduce_digits(const Divisor *divisor, const char *text, size_t length, uint64_t *residue) {
    assert(*residue < divisor->modulus);
    if (goes_by_digit_sum(divisor)) {
        uint64_t sum = *residue;
        const size_t count = sum_digits(text, length, divisor->portable, &sum);
        *residue = divisor->modulus == 3 ? sum % 3 : sum % 9;
        return count;
    }
    const size_t count = divisor->has_weights ? weigh_digits_tuned(divisor, text, length, residue) : 0;
    return count == length || text[count] < '0' || text[count] > '9'
               ? count
               : count + reduce_words(divisor, text + count, length - count, residue);
}

size_t reducer_feed(Reducer *reducer, const char *text, size_t length) {
    size_t count = 0;
    if (reducer->reduced < BLOCK_DIGITS) {
        count = reduce_digits(&reducer->divisor, text, min_word(length, BLOCK_DIGITS - reducer->reduced),
                              &reducer->residue);
        reducer->reduced += count;
        if (reducer->reduced < BLOCK_DIGITS)
            return count;
        divisor_prepare(&reducer->divisor);
    }
    return count + reduce_digits(&reducer->divisor, text + count, length - count, &reducer->residue);
}
