/* Kernels that check a run of decimal digits and reduce it mod a word, in one pass. */
#pragma once

#include "base/integer.h"

enum { WORD_DIGITS = 19, BLOCK_DIGITS = 4096, LANE_DIGITS = 8 };

typedef struct {
    uint64_t modulus, residue;
    uint64_t length; /* digits so far */
    bool portable;
    /* Powers of ten for the tuned any-modulus kernel, made when a run first outgrows a block. */
    uint64_t weights_modulus, block_weight;
    uint32_t weights[BLOCK_DIGITS / LANE_DIGITS];
} Reducer;

/* Starts a number. The reducer was zeroed before its first use. */
static inline void reducer_start(Reducer *reducer, uint64_t modulus, bool portable) {
    reducer->modulus = modulus;
    reducer->residue = reducer->length = 0;
    reducer->portable = portable;
}

/* Appends the digits with which the text starts, and gives their number. */
size_t reducer_feed(Reducer *reducer, const char *text, size_t length);

/* The number of digits with which the text starts. */
size_t count_digits(const char *text, size_t length, bool portable);

/* The value of at most WORD_DIGITS digits. */
uint64_t digits_to_word(const char *digits, size_t count);

/* The tuned kernels. Each may leave the last digits of a run to the portable one. */
size_t sum_digits_avx2(const char *text, size_t length, uint64_t *sum);
size_t reduce_blocks_avx2(Reducer *reducer, const char *text, size_t length);
