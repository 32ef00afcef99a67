/* The text of one number, gathered past its quotes, grouping marks and line wraps. */
#pragma once

#include "front/input/scanner.h"

typedef struct {
    Scanner *scanner;
    takeaway_position *position; /* NULL for a number that isn't a pile */
    uint32_t quote;              /* the mark that will close it, or 0 */
    size_t commas;               /* of thousands, still to come */
    unsigned depth;              /* of parentheses */
    bool is_plain;               /* only digits so far */
    bool is_streaming;           /* those were too many to gather, and have been fed to the position */
    bool is_zero, after_digit;
} Number;

/* Leaves the text in the scanner's token; but digits past the length of any expression go to the position. */
bool read_token(Number *number);

/* Gives the position the digits with which the bytes start. */
bool feed_digits(Number *number, const char *bytes, size_t length, size_t *used);
