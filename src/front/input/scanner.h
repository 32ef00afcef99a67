/* Numbers as people save them. A function that gives false has left its cause in the source's fault. */
#pragma once

#include "formats/layout.h"
#include "front/input/source.h"

enum { LONGEST_EXPRESSION = 1 << 20, MOST_DIGITS = 100000000, RIGHT_ARROW = 0x2192 };

typedef enum { COMMAS_UNSETTLED, COMMAS_THOUSANDS, COMMAS_PILES } Commas;

typedef enum { NEXT_NUMBER, NEXT_LINE_END, NEXT_INPUT_END, NEXT_FAULT } Next;

/* What stood between the last number and this one. */
typedef enum { GAP_LINE, GAP_SPACES, GAP_ONE_COMMA, GAP_OTHER, GAP_NONE } Gap;

/* The gap after one more character, which by itself would make the gap `by`. */
static inline Gap widened(Gap gap, Gap by) {
    return gap == GAP_NONE                                              ? by
           : gap == GAP_LINE || (gap == GAP_SPACES && by == GAP_SPACES) ? gap
                                                                        : GAP_OTHER;
}

/* The next field: a pile, a count or a parameter, or one that a layout skips. */
typedef enum { EXPECT_PILE, EXPECT_NUMBER, EXPECT_ANYTHING } Expected;

static inline bool is_mark(int byte) {
    return byte == ',' || byte == ';' || byte == '\t';
}

/* Whether a mark, which is a comma, a semicolon or a tab, shows that its row has columns, in which a comma
 * may be decimal. A tab may also indent a row, or its comment. */
static inline bool divides_columns(int mark, bool digit_follows, Gap before) {
    return mark == ';' || (mark == '\t' && before != GAP_LINE && digit_follows);
}

/* Under a layout, the marks since the last cell that was read, and the empty cells between them. */
typedef struct {
    char last;      /* 0 for none */
    bool is_filled; /* something stands after it */
    uint64_t empty_cells;
    Place first_empty;
    bool are_sure; /* some of those cells lie beside a ',' or a ';', while tabs may only align the numbers */
} GapMarks;

/* Set the members down to `stops`; zero the rest. */
typedef struct {
    Source source;
    takeaway_context *context;   /* the positions' */
    takeaway_context *evaluator; /* for expressions: one with no parameters */
    Commas commas;
    const Layout *layout; /* NULL for one position a line */
    bool trusts_spaces;   /* so that "1 000" is two numbers */
    bool is_typed;        /* no option can describe the text, so no message names one */
    const char *stops;    /* NULL, or more characters that end a number, as an arrow then does */

    /* For the note. */
    uint64_t title_lines;
    Buffer titles; /* the first few, in quotes */

    Expected expected;
    bool has_read_number, in_brackets, in_tuple, line_has_brackets, has_columns;
    uint64_t rows; /* that have ended; a row may span lines */
    GapMarks marks;
    char usual_mark;    /* that divided the header, or the last row with a cell to skip; 0 for none */
    uint64_t words_end; /* an offset in the input, before which spaces alone divide this row */
    Gap gap;
    Place place; /* of the last number */
    Buffer token;
} Scanner;

static inline void scanner_free(Scanner *scanner) {
    source_free(&scanner->source);
    buffer_free(&scanner->token);
    buffer_free(&scanner->titles);
}

/* Steps over separators, comments, labels and titles; and over a line end, if it reports one. */
Next scan_gap(Scanner *scanner);

/* At a number: each takes it. */
bool scan_pile(Scanner *scanner, takeaway_position *position, bool *is_zero);
bool scan_number(Scanner *scanner, mpz_ptr number);

/* The same as source_check(), for a call about the last number. */
static inline bool scanner_check(Scanner *scanner, takeaway_status status) {
    return status == TAKEAWAY_OK || source_check(&scanner->source, status, scanner->context, scanner->place);
}

/* Each records bad input, in gmp_printf's format, and is false. */
#define REFUSE(scanner, place, ...) source_fail(&(scanner)->source, EXIT_BAD_INPUT, place, __VA_ARGS__)
#define REFUSE_HERE(scanner, ...) REFUSE(scanner, source_place(&(scanner)->source), __VA_ARGS__)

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

static inline bool refuse_nul(Source *source) {
    return source_fail(source, EXIT_BAD_INPUT, source_place(source),
                       "a NUL byte; is this UTF-16 without a byte-order mark?");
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
