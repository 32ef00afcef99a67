/* A line of text as a row of cells. Tabs divide it if it has any, or else semicolons, or commas, or spaces.
 */
#pragma once

#include "front/input/scanner.h"

/* A line may have any length, so its start decides what it is. */
enum { JUDGED_BYTES = 1 << 16 };

/* Copies the line from `ahead` on, as far as `most` bytes, without stepping over it. */
const char *peek_line(Source *source, size_t ahead, size_t most, Buffer *line);

/* A tab, ';', ',' or ' '. Those in quotes or a comment don't count, nor do tabs that only indent the row.
 * The `usual` mark comes first if the row has it, since a cell's text may hold the others; 0 is none. */
char row_separator(const char *row, char usual);

/* Without its margins and quotes. */
typedef struct {
    const char *start;
    size_t length;
} CellText;

typedef struct {
    char separator;
    size_t count; /* without the empty ones at the end */
    CellText cells[MOST_FIELDS];
} RowCells;

/* The first cells of a row, which they point into. */
void split_row(const char *row, char usual, RowCells *cells);

/* Whether a '(' at `ahead` opens a list, as in (3, 5), and not arithmetic, as in (9/2) or (max(3,4)). */
bool at_tuple(Source *source, size_t ahead);

/* Whether [3, 5], {3, 5} or (3, 5) opens at `ahead`. */
bool at_list(Source *source, size_t ahead);

/* At a cell that a layout skips: steps over it, whatever it holds. */
bool skip_cell(Scanner *scanner, bool *is_zero);
