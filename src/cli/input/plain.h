/* Plain text: numbers in bare digits, between spaces, line ends and at most one kind of mark. It is what the
 * scanner reads with no doubt; anything else stops the scan, and is left to the scanner.
 */
#pragma once

#include "front/input/scanner.h"

/* A row with both commas and the marks of columns, which are semicolons and tabs, may be in doubt. */
typedef enum { MARKS_NONE, MARKS_COMMAS, MARKS_COLUMNS } MarkKind;

typedef struct {
    const takeaway_cycle *cycle; /* under which each number is read as its stand-in; or NULL */
    bool by_lines;               /* each line is a position */
    bool is_single;              /* each position must be one pile, and each number such a pile */
    MarkKind marks;
    bool doubts_commas, in_brackets;
} PlainForm;

/* Without their places, the words alone say everything: each is the stand-in for a whole position. */
static inline bool needs_places(const PlainForm *form) {
    return !form->cycle || !form->is_single;
}

/* What the scanner must know of text that it steps over. */
typedef struct {
    uint64_t bytes, lines;
    uint64_t line_start; /* of the last line, if there are any */
    bool has_columns;    /* in that line */
} Extent;

static inline Extent extent_sum(Extent first, Extent second) {
    return (Extent){first.bytes + second.bytes, first.lines + second.lines,
                    second.lines ? first.bytes + second.line_start : first.line_start,
                    (first.has_columns && !second.lines) || second.has_columns};
}

typedef struct {
    const char *bytes;
    size_t length;
    size_t stop;      /* it is scanned until a number ends here or later; the rest is for looking ahead */
    bool cuts_a_pile; /* at the stop */
    Gap gap;          /* before the first byte */
} PlainText;

/* A word with this bit stands for a number that is left in the text. Its other bits count the digits. */
#define LONG_NUMBER ((uint64_t)1 << 63)

/* Where a number stands. The scan sets the first two members, and cases.h the others. */
typedef struct {
    int32_t start; /* in the text */
    bool ends_row;
    bool ends_part, ends_case; /* of a sum; of the input */
    uint8_t field;             /* of the layout */
} Placed;

typedef struct {
    /* The caller's, with room for one more than may be asked for. `placed` is NULL unless it is needed. */
    uint64_t *words;
    Placed *placed;

    const char *text;
    size_t length; /* of that */
    size_t count;
    size_t first_digits; /* of the first number */
    Extent done;         /* to the end of the last whole number */
    bool is_open;        /* the text ended in a number, whose word so far follows the others */
    Extent reach;        /* to where the scan stopped */
    MarkKind stopped_at; /* the mark that it stopped at, if any */
} PlainRun;

/* Reads at most `most` numbers. The form and the text are copies, which the words can't alias. */
void scan_plain(PlainForm form, PlainText text, size_t most, PlainRun *run);

/* The word for one of them, as it would be without a cycle. */
uint64_t plain_word(const PlainRun *run, size_t index);

/* Steps the scanner to the end of a number. If that is past its buffer, the caller moves the file too. */
void skip_plain(Scanner *scanner, Extent extent);
