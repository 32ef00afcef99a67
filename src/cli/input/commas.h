/* Commas that may belong to a number, and not separate two. */
#pragma once

#include "cli/input/scanner.h"

/* No program rounds a number to this many decimals, so the search for an exponent stops here. */
enum { MOST_DECIMALS = 32 };

/* At a number, in quotes or not: gives how many of the commas ahead group its digits, or refuses it where
 * that is in doubt. */
bool settle_commas(Scanner *scanner, bool is_quoted, size_t *count);

/* False only if the bytes that follow a comma show that they are not decimals and an exponent. */
static inline bool may_reach_exponent(const char *bytes, size_t length) {
    size_t count = 0;
    while (count < length && count < MOST_DECIMALS && is_digit(bytes[count]))
        count++;
    return count == length || bytes[count] == 'e' || bytes[count] == 'E';
}
