/* Spaces that may lie inside a number, as in "1 000" and "10^150 +7", and not between two. */
#pragma once

#include "front/input/scanner.h"

/* After a number of so many characters: refuses it if it may go on. So it is never answered first. */
bool check_space_after(Scanner *scanner, size_t length);

static inline bool may_head_thousands(size_t digits, Gap before) {
    return digits <= 3 && before != GAP_SPACES;
}

/* A longer number of that form is refused where its zero is met, after the groups before that. */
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
