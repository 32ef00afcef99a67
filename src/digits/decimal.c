/* The portable kernels, eight digits to a word, and the choice between them and the tuned ones. */
#include "digits/decimal.h"

#include <string.h>

#include "base/bits.h"

static const uint64_t each_byte = 0x0101010101010101;

/* Eight characters, with '0' to '9' as 0 to 9 and anything else above. */
static uint64_t load_digits(const char *text) {
    uint64_t word;
    memcpy(&word, text, sizeof word);
    return word ^ each_byte * '0';
}

/* A carry can only spoil the bytes after one that is flagged already. */
static uint64_t non_digits(uint64_t digits) {
    return ((digits + each_byte * 0x76) | digits) & each_byte * 0x80;
}

static uint64_t eight_digits(const char *text) {
    uint64_t lanes = load_digits(text);
    lanes = (lanes * 10 + (lanes >> 8)) & 0x00FF00FF00FF00FF;
    lanes = (lanes * 100 + (lanes >> 16)) & 0x0000FFFF0000FFFF;
    return (lanes * 10000 + (lanes >> 32)) & 0xFFFFFFFF;
}

uint64_t digits_to_word(const char *digits, size_t count) {
    assert(count <= WORD_DIGITS);
    uint64_t word = 0;
    size_t i = 0;
    for (; i + 8 <= count; i += 8)
        word = word * 100000000 + eight_digits(digits + i);
    for (; i < count; i++)
        word = word * 10 + (uint64_t)(digits[i] - '0');
    return word;
}

KERNEL_BODY size_t sum_digits(const char *text, size_t length, bool portable, uint64_t *sum) {
    size_t count = portable ? 0 : sum_digits_avx2(text, length, sum);
    if (count < length && (text[count] < '0' || text[count] > '9'))
        return count;
    for (; count + 8 <= length; count += 8) {
        const uint64_t digits = load_digits(text + count);
        const uint64_t stops = non_digits(digits);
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

static size_t reduce_words(Reducer *reducer, const char *text, size_t length) {
    const size_t count = count_digits(text, length, reducer->portable);
    const size_t head = count % STEP_DIGITS;
    DoubleWord start = reducer->residue;
    for (size_t i = 0; start && i < head; i++)
        start *= 10;
    start = (start + digits_to_word(text, head)) % reducer->modulus;
    reducer->residue = append_steps((uint64_t)start, reducer->modulus, text + head, count - head);
    reducer->length += count;
    return count;
}

__attribute__((noinline)) static size_t reduce_any(Reducer *reducer, const char *text, size_t length) {
    size_t count = 0;
    if (!reducer->portable && reducer->modulus <= UINT32_MAX) {
        /* Most piles are short, and not worth a table of weights. */
        if (reducer->length < BLOCK_DIGITS)
            count = reduce_words(reducer, text, min_word(length, BLOCK_DIGITS - reducer->length));
        if (reducer->length < BLOCK_DIGITS)
            return count;
        count += reduce_blocks_avx2(reducer, text + count, length - count);
    }
    return count + reduce_words(reducer, text + count, length - count);
}

size_t reducer_feed(Reducer *reducer, const char *text, size_t length) {
    assert(reducer->residue < reducer->modulus);
    if (reducer->modulus != 3 && reducer->modulus != 9)
        return reduce_any(reducer, text, length);
    /* Ten is 1 mod 3 and mod 9. */
    uint64_t sum = reducer->residue;
    const size_t count = sum_digits(text, length, reducer->portable, &sum);
    reducer->residue = reducer->modulus == 3 ? sum % 3 : sum % 9;
    reducer->length += count;
    return count;
}
