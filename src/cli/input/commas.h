/* Commas that may belong to a number, and not separate two. */
#pragma once

#include "cli/input/scanner.h"

/* No program rounds a number to this many decimals, so the search for an exponent stops here. */
enum { MOST_DECIMALS = 32 };

/* At a number, in quotes or not: gives how many of the commas ahead group its digits, or refuses it where
 * that is in doubt. */
bool settle_commas(Scanner *scanner, bool is_quoted, size_t *count);

/* How many digits can stand before a comma of their own number. Within a list of commas only a rounded number
 * is looked for, and that has one. */
static inline size_t most_digits_before_comma(bool starts_cell) {
    return starts_cell ? 3 : 1;
}

/* A quick test for plain piles, on the bytes from a comma to `end`. False only if settle_commas() would find
 * that the comma separates: no exponent follows it, and in a cell's first number no group of three. */
static inline bool comma_may_join(const char *comma, const char *end, bool starts_cell) {
    for (;;) {
        const char *at = comma + 1;
        while (at < end && at - comma <= MOST_DECIMALS && is_digit(*at))
            at++;
        const ptrdiff_t digits = at - comma - 1;
        if (at == end || *at == 'e' || *at == 'E' || (starts_cell && digits == 3))
            return true;
        if (!starts_cell || digits != 2 || *at != ',')
            return false;
        comma = at;
    }
}
