/* The vectors that the tuned decimal kernels are written in. Each kind of processor supplies these:
 *
 * Digits, 32 bytes, with '0' to '9' as 0 to 9 and anything else above. Eight of them are a lane.
 *   non_digits    a bit for each byte that is no digit
 *   first_stop    the place of the lowest such bit, or 32
 *   keep_first    zeroes all but so many bytes
 *   no_digits, load_digits, larger_digits, add_digits
 *
 * Sums, four words.
 *   sum_lanes     in each word, the sum of a lane's bytes
 *   weigh_lanes   in each word, the values of two of the eight lanes, each times its weight
 *   total_of      the sum of the four
 *   no_sums, add_sums, high_halves, low_halves */
#pragma once

#if defined(__x86_64__)
#include "digits/vector_avx2.h"
#define HAS_VECTORS
#elif defined(__aarch64__)
#include "digits/vector_neon.h"
#define HAS_VECTORS
#endif
