/* Numbers as people save them. A function that gives false has left its cause in the source's fault. */
#pragma once

#include "cli/input/source.h"

enum { LONGEST_EXPRESSION = 1 << 20, MOST_DIGITS = 100000000 };

typedef enum { COMMAS_UNSETTLED, COMMAS_THOUSANDS, COMMAS_PILES } Commas;

typedef enum { NEXT_NUMBER, NEXT_LINE_END, NEXT_INPUT_END, NEXT_FAULT } Next;

/* What stood between the last number and this one. */
typedef enum { GAP_LINE, GAP_SPACES, GAP_ONE_COMMA, GAP_OTHER, GAP_NONE } Gap;

/* The next field: a pile, a count or a parameter, or one that a layout skips. */
typedef enum { EXPECT_PILE, EXPECT_NUMBER, EXPECT_ANYTHING } Expected;

/* The line so far, for telling whether its commas may be decimal. */
typedef struct {
    bool has_columns;     /* which ';' or tabs divide */
    uint64_t cell_commas; /* between digits, in the last column */
} Row;

/* Whether a comma, a semicolon or a tab counts towards its Row. A tab may also indent a row, or its comment.
 */
static inline bool counts_in_row(int mark, bool digit_follows, bool in_brackets, Gap before) {
    return mark == ',' ? !in_brackets && before == GAP_NONE && digit_follows
                       : mark == ';' || (before != GAP_LINE && digit_follows);
}

/* Set the first five members; zero the rest. */
typedef struct {
    Source source;
    takeaway_context *context;   /* the positions' */
    takeaway_context *evaluator; /* for expressions: one with no parameters */
    Commas commas;
    bool has_layout; /* and so line ends don't count, and spaces are never in doubt */

    /* For notes. */
    uint64_t title_lines;
    Buffer titles;         /* the first few, in quotes */
    uint64_t decimal_line; /* the first whose commas may be decimal, or 0 */

    Expected expected;
    bool has_read_number, in_brackets, in_tuple, line_has_brackets;
    Row row;
    Gap gap;
    Place place; /* of the last number */
    Buffer token;
} Scanner;

void scanner_free(Scanner *scanner);

/* Steps over separators, comments, labels and titles; and over a line end, if it reports one. */
Next scan_gap(Scanner *scanner);

/* At a number: each takes it. */
bool scan_pile(Scanner *scanner, takeaway_position *position, bool *is_zero);
bool scan_number(Scanner *scanner, mpz_ptr number);
bool scan_skipped(Scanner *scanner, bool *is_zero); /* it need not be a number at all */

/* Records the library's failure as a fault at the place, unless the status is OK. */
bool scanner_check(Scanner *scanner, takeaway_status status, const takeaway_context *context, Place place);

/* For the files of the scanner. */

static inline bool is_digit(int byte) {
    return byte >= '0' && byte <= '9';
}

/* How many digits start at `ahead`, as far as `most`. */
static inline size_t digits_ahead(Source *source, size_t ahead, size_t most) {
    size_t count = 0;
    while (count < most && is_digit(source_peek(source, ahead + count)))
        count++;
    return count;
}

static inline bool refuse(Scanner *scanner, Place place, const char *cause) {
    return source_fail(&scanner->source, EXIT_BAD_INPUT, place, "%s", cause);
}

/* No-break and thin spaces. */
static inline bool is_narrow_space(uint32_t character) {
    return character == 0xA0 || character == 0x2007 || character == 0x2009 || character == 0x202F;
}

/* The quotation mark that closes this one, or 0. */
static inline uint32_t closing_quote(uint32_t opening) {
    return opening == '"' || opening == '\''        ? opening
           : opening == 0x2018 || opening == 0x201C ? opening + 1
                                                    : 0;
}
