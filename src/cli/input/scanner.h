/* Numbers as people save them. A function that gives false has left its cause in the source's fault. */
#pragma once

#include "cli/input/source.h"

typedef enum { COMMAS_UNSETTLED, COMMAS_THOUSANDS, COMMAS_PILES } Commas;

typedef enum { NEXT_NUMBER, NEXT_LINE_END, NEXT_INPUT_END, NEXT_FAULT } Next;

/* What stood between the last number and this one. */
typedef enum { GAP_LINE, GAP_SPACES, GAP_ONE_COMMA, GAP_OTHER, GAP_NONE } Gap;

/* Set the first five members; zero the rest. */
typedef struct {
    Source source;
    takeaway_context *context;   /* the positions' */
    takeaway_context *evaluator; /* for expressions: one with no parameters */
    Commas commas;
    bool has_layout; /* and so line ends don't count, and spaces are never in doubt */

    uint64_t title_lines;
    bool has_read_number, in_brackets, line_has_brackets;
    Gap gap;
    Place place; /* of the last number */
    Buffer token;
} Scanner;

void scanner_free(Scanner *scanner);

/* Steps over separators, comments and titles; and over a line end, if it reports one. */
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
