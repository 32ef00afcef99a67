/* Plain text: piles in bare digits, each a position, between spaces, line ends and one kind of mark. It is
 * what the scanner reads with no doubt; anything else stops the scan, and is left to the scanner.
 */
#pragma once

#include "front/input/scanner.h"

typedef struct {
    const takeaway_cycle *cycle;
    bool by_lines;     /* so a pile must have its line to itself */
    bool takes_commas; /* and else semicolons and tabs: a row with both kinds may be in doubt */
    bool doubts_commas, in_brackets;
} PlainForm;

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
    size_t stop;      /* it is scanned until a pile ends here or later; the rest is for looking ahead */
    bool cuts_a_pile; /* at the stop */
    Gap gap;          /* before the first byte */
} PlainText;

typedef struct {
    uint64_t *stand_ins; /* the caller's, with room for one more than may be asked for */
    size_t count;
    size_t first_digits; /* of the first pile */
    Extent done;         /* to the end of the last whole pile */
    bool is_open;        /* the text ended in a pile, whose stand-in so far follows the others */
    Extent reach;        /* to where the scan stopped */
    bool met_other_mark;
} PlainRun;

/* Reads at most `most` piles. The form and the text are copies, which the stand-ins can't alias. */
void scan_plain(PlainForm form, PlainText text, size_t most, PlainRun *run);

/* Steps the scanner to the end of a pile. If that is past its buffer, the caller moves the file too. */
void skip_plain(Scanner *scanner, Extent extent);
