/* Spaces that may lie inside a number, as in "1 000" and "10^150 +7", and not between two. */
#pragma once

#include "cli/input/scanner.h"

/* After a number of so many characters: refuses it if it may go on. So it is never answered first. */
bool check_space_after(Scanner *scanner, size_t length);

static inline bool may_head_thousands(size_t digits, Gap before) {
    return digits <= 3 && before != GAP_SPACES;
}

/* A quick test of the bytes from a number's space up to `end`. True only if check_space_after() passes it. */
static inline bool space_separates(const char *space, const char *end, size_t digits, Gap before) {
    if (end - space < 5)
        return false;
    const bool is_group =
        is_digit(space[1]) && is_digit(space[2]) && is_digit(space[3]) && !is_digit(space[4]);
    return is_group ? space[1] != '0' && !may_head_thousands(digits, before) : space[1] != '+';
}
