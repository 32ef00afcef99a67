/* Commas and spaces that may lie inside a number, and not between two: 1,000 or 1 000, 1,5 and 10^150 +7.
 * Each check reads as far ahead as it needs. Beside it is a quick test of bytes that are at hand, which
 * passes the usual cases and leaves the rest to the check. */
#pragma once

#include "front/input/scanner.h"

/* No program rounds a number to this many decimals, so the search for an exponent stops here. */
enum { MOST_DECIMALS = 32 };

/* At a number, in quotes or not: gives how many of the commas ahead group its digits, or refuses it where
 * that is in doubt. */
bool settle_commas(Scanner *scanner, bool is_quoted, size_t *count);

/* After a number: refuses it if it starts a cell such as 1,5 in a row that ';' or tabs divide. */
bool check_comma_after(Scanner *scanner);

/* A quick test of the bytes from a number's comma up to `end`. False only if check_comma_after() passes it.
 */
static inline bool may_be_decimal(const char *comma, const char *end, bool has_columns, Gap before) {
    if (before == GAP_ONE_COMMA)
        return false;
    const char *at = comma + 1;
    while (at < end && at - comma <= MOST_DECIMALS && is_digit(*at))
        at++;
    return at == end || (at > comma + 1 && (has_columns || *at == ';' || *at == '\t' || *at == ' '));
}

/* How many digits can stand before a comma of their own number. Within a list of commas only a rounded number
 * is looked for, and that has one. */
static inline size_t most_digits_before_comma(bool starts_cell) {
    return starts_cell ? 3 : 1;
}

/* A quick test of the comma after a pile's `digits`, on the bytes up to `end`. True only if settle_commas()
 * would find that it separates: no exponent follows it, and in a cell's first number no group of three. */
static inline bool comma_separates(const char *comma, const char *end, size_t digits, bool in_brackets,
                                   Gap gap) {
    const bool starts_cell = !in_brackets && gap != GAP_ONE_COMMA;
    if (digits > most_digits_before_comma(starts_cell))
        return true;
    for (;;) {
        const char *at = comma + 1;
        while (at < end && at - comma <= MOST_DECIMALS && is_digit(*at))
            at++;
        const ptrdiff_t group = at - comma - 1;
        if (at == end || *at == 'e' || *at == 'E' || (starts_cell && group == 3))
            return false;
        if (!starts_cell || group != 2 || *at != ',')
            return true;
        comma = at;
    }
}

/* After a number of so many characters: refuses it if it may go on. That comes before its position is
 * answered. */
bool check_space_after(Scanner *scanner, size_t length);

static inline bool may_head_thousands(size_t digits, Gap before) {
    return digits <= 3 && before != GAP_SPACES;
}

/* So many groups of three digits are searched for a leading zero. A later one is refused only when it is
 * read. */
enum { MOST_GROUPS = 1 << 12 };

/* A quick test of the bytes from a number's space up to `end`. True only if check_space_after() passes it. */
static inline bool space_separates(const char *space, const char *end, size_t digits, bool has_columns,
                                   Gap before) {
    const char *at = space;
    while (end - at > 1 && at[1] == ' ')
        at++;
    for (size_t groups = 0; groups < MOST_GROUPS; groups++, at += 4) {
        if (end - at < 5)
            return false;
        if (*at != ' ')
            return is_line_end(*at) && !has_columns;
        if (!is_digit(at[1]))
            return !groups && at[1] != '+';
        if (!is_digit(at[2]) || !is_digit(at[3]) || is_digit(at[4]))
            return true;
        if (at[1] == '0' || !may_head_thousands(digits, before))
            return at[1] != '0';
    }
    return false;
}
