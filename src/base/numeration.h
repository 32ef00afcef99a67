/* A way to write numbers with digits: in a base, or by quadratic place values.
 *
 * With the greatest digit a, the quadratic places are worth 1, a + 1, and then each a times the last plus the
 * one before. With a = 1 they are Fibonacci's numbers: 1, 2, 3, 5, 8. Each number has just one numeral in
 * which every digit a is followed by a 0 or by nothing, and that is the greedy one: 12 is 10101. */
#pragma once

#include "base/integer.h"

typedef struct {
    uint32_t digits; /* how many there are: the base, or a + 1 */
    bool is_quadratic;
} Numeration;

#define IN_BASE(base) ((Numeration){base, false})
#define QUADRATIC(greatest_digit) ((Numeration){(greatest_digit) + 1, true})
#define FIBONACCI QUADRATIC(1)

static inline bool same_numeration(Numeration one, Numeration other) {
    return one.digits == other.digits && one.is_quadratic == other.is_quadratic;
}

/* Whether only a 0 may follow this digit. */
static inline bool needs_zero_after(Numeration numeration, uint32_t digit) {
    return numeration.is_quadratic && digit + 1 == numeration.digits;
}

/* Steps from the worth of one place, and of the place after it, to the same for the place before. The last
 * place starts with both 1. */
static inline void next_place_value(Numeration numeration, mpz_ptr worth, mpz_ptr lower) {
    if (!numeration.is_quadratic)
        mpz_set_ui(lower, 0);
    mpz_addmul_ui(lower, worth, numeration.digits - numeration.is_quadratic);
    mpz_swap(worth, lower);
}

/* The first digits of a numeral: their value; and under quadratic places, that if each stood one place lower.
 */
typedef struct {
    uint64_t value, lower;
} Prefix;

static inline Prefix prefix_with_digit(Numeration numeration, Prefix prefix, uint64_t digit) {
    return numeration.is_quadratic
               ? (Prefix){(numeration.digits - 1) * prefix.value + prefix.lower + digit, prefix.value + digit}
               : (Prefix){numeration.digits * prefix.value + digit, 0};
}

/* As "base 2" or "Fibonacci numeration". */
Brief numeration_name(Numeration numeration);
