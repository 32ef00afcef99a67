/* Kernels that check a run of decimal digits and reduce it mod a word, in one pass. */
#pragma once

#include "base/eight.h"
#include "base/integer.h"

enum { BLOCK_DIGITS = 4096, LANE_DIGITS = 8, VECTOR_LANES = 8 };
enum { BLOCK_LANES = BLOCK_DIGITS / LANE_DIGITS };

/* A word takes 32 products, each below 10^8 * 2^32, before it could overflow. */
enum { STRETCH_DIGITS = 32 * LANE_DIGITS };

/* A modulus, and what the kernels need to reduce by it. Once it is prepared they only read it. */
typedef struct {
    uint64_t modulus;
    bool portable, has_weights;
    uint64_t reciprocal, block_weight;
    /* The powers of ten of a block's lanes, and then zeros, which cancel whatever follows a run. */
    uint32_t weights[BLOCK_LANES + VECTOR_LANES];
} Divisor;

/* It takes microseconds. The kernels work without it, but slowly. */
void divisor_prepare(Divisor *divisor);

/* For a prepared divisor. The estimated quotient is at most 1 too small. */
static inline uint64_t reduce_word(const Divisor *divisor, uint64_t word) {
    const uint64_t rest = word - (uint64_t)((DoubleWord)word * divisor->reciprocal >> 64) * divisor->modulus;
    return min_word(rest, rest - divisor->modulus);
}

/* Appends the digits with which the text starts to a residue, and gives their number. */
size_t reduce_digits(const Divisor *divisor, const char *text, size_t length, uint64_t *residue);

/* A number that comes in pieces, under a modulus that may change too often to be worth preparing. */
typedef struct {
    Divisor divisor;
    uint64_t residue;
    uint64_t reduced; /* digits of all the numbers since the modulus changed */
} Reducer;

/* Starts a number. The reducer was zeroed before its first use. */
static inline void reducer_start(Reducer *reducer, uint64_t modulus, bool portable) {
    reducer->residue = 0;
    if (modulus == reducer->divisor.modulus && portable == reducer->divisor.portable)
        return;
    reducer->divisor.modulus = modulus;
    reducer->divisor.portable = portable;
    reducer->divisor.has_weights = false;
    reducer->reduced = 0;
}

/* Appends the digits with which the text starts, and gives their number. */
size_t reducer_feed(Reducer *reducer, const char *text, size_t length);

/* The number of digits with which the text starts. */
size_t count_digits(const char *text, size_t length, bool portable);

/* Whether 10 is 1 mod the modulus, so that a number has the remainder of its digit sum. */
static inline bool goes_by_digit_sum(const Divisor *divisor) {
    return divisor->modulus == 3 || divisor->modulus == 9;
}

/* The tuned kernels. Each may leave the last digits of a run to the portable one. */
size_t sum_digits_tuned(const char *text, size_t length, uint64_t *sum);
size_t weigh_digits_tuned(const Divisor *divisor, const char *text, size_t length, uint64_t *residue);

typedef struct {
    size_t count;
    uint64_t number; /* their value if they fit a word, and else their residue */
} ShortRun;

/* All in one, for a prepared divisor and at least STRETCH_DIGITS bytes. It gives that count if it can't tell.
 */
ShortRun read_stretch_tuned(const Divisor *divisor, const char *text);
