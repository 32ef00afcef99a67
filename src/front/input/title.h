/* The lines before the first number: which are a title or a header, and which hold numbers that were meant.
 */
#pragma once

#include "front/input/row.h"

/* At the start of a line: steps to its end and records it, if it is a title. False on a fault. */
bool skip_title(Scanner *scanner);

/* The rest is for title.c and header.c. */

/* The line at which the scanner stands, and the first row below it that isn't blank or a comment. */
typedef struct {
    Scanner *scanner;
    const char *text;
    RowCells row;
    size_t ahead; /* how much of the input has been looked at */
    Buffer text_below;
    RowCells below;
} TitleLine;

/* That row is read only when it is asked for, since that may wait for input. At the end it has no cells. */
const RowCells *row_below(TitleLine *line);

/* "id", and also "game_id", "GameID", "#id", "Case #" or "Unnamed: 0". */
bool names_row_numbers(CellText name);

/* Refuses a header over a column of row numbers, and one that puts the layout's names in other columns. */
bool check_header(TitleLine *line);

/* Refuses the row ",0,1,2" above one that starts with 0, as pandas writes a table with no names. */
bool check_numbered_header(TitleLine *line);
