/* What a header says of the columns, where that contradicts how they would be read. */
#pragma once

#include "front/input/row.h"

/* The first row below a line that isn't blank or a comment. It is read only if it is asked for, since that
 * may wait for input. Starts as (NextRow){source, ahead}, with the length of the line. */
typedef struct {
    Source *source;
    size_t ahead;
    Buffer text;
    RowCells cells;
} NextRow;

/* It has no cells at the end of the input. */
const RowCells *next_row(NextRow *next);

bool names_row_numbers(CellText name);

/* Refuses a header over a first column of row numbers, and one that puts the layout's names in other columns.
 */
bool check_header(Scanner *scanner, const char *line, const RowCells *header, NextRow *next);

/* Refuses the row ",0,1,2" above one that starts with 0, as pandas writes a table with no names. */
bool check_numbered_header(Scanner *scanner, const RowCells *row, NextRow *next);
