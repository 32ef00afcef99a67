/* Eight characters in a word. It links to nothing, so the command uses it too. */
#pragma once

#include <assert.h>
#include <string.h>

#include "base/bits.h"

enum { WORD_DIGITS = 19 };

static const uint64_t each_byte = 0x0101010101010101;

static const uint32_t powers_of_ten[] = {1, 10, 100, 1000, 10000, 100000, 1000000, 10000000, 100000000};

/* With '0' to '9' as 0 to 9, and anything else above. */
static inline uint64_t load_eight(const char *text) {
    uint64_t word;
    memcpy(&word, text, sizeof word);
    return word ^ each_byte * '0';
}

/* The top bit of the first that is no digit. A carry can only spoil the bytes after that one. */
static inline uint64_t stops_in(uint64_t eight) {
    return ((eight + each_byte * 0x76) | eight) & each_byte * 0x80;
}

static inline uint64_t value_of_eight(uint64_t lanes) {
    lanes = (lanes * 10 + (lanes >> 8)) & 0x00FF00FF00FF00FF;
    lanes = (lanes * 100 + (lanes >> 16)) & 0x0000FFFF0000FFFF;
    return (lanes * 10000 + (lanes >> 32)) & 0xFFFFFFFF;
}

/* Of fewer than eight. */
static inline uint64_t value_of_first(uint64_t eight, size_t count) {
    return value_of_eight(eight << 8 << (56 - 8 * count));
}

/* The value of at most WORD_DIGITS digits. */
static inline uint64_t digits_to_word(const char *digits, size_t count) {
    assert(count <= WORD_DIGITS);
    uint64_t word = 0;
    size_t i = 0;
    for (; i + 8 <= count; i += 8)
        word = word * 100000000 + value_of_eight(load_eight(digits + i));
    for (; i < count; i++)
        word = word * 10 + (uint64_t)(digits[i] - '0');
    return word;
}
