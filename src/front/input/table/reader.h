/* What the files that turn a table's items into rows share. */
#pragma once

#include "front/input/table/items.h"
#include "front/input/table/table.h"

typedef struct {
    TableText text;
    ResultTable *table;
    TableMeaning meaning;
    size_t first_line; /* past the titles and the header */

    /* From the first row, which the others must match. */
    ResultKind result;
    size_t name_count;
    WordId labels[MOST_NAMES]; /* of the numbers that stand outside any list */
    bool has_list;
} TableReader;

static inline size_t row_count(const TableReader *reader) {
    return reader->table->results.length / sizeof(int64_t);
}

/* In rows.c. A note is for standard error, and its format is gmp_printf's; `quoted` is the user's text. */
void add_note(TableReader *reader, const char *format, const char *quoted);

/* Adds a row. `name` is that of the result's column. */
bool add_row(TableReader *reader, const int64_t *position, size_t length, const TableItem *result,
             WordId name);

/* Gives the columns names that a claim can use, and fills in the table's `rows`. */
void finish_rows(TableReader *reader);

/* In header.c: finds the first row, notes the titles, and makes the header's names the labels of the items.
 */
bool read_header(TableReader *reader);

/* In lines.c: rows in which a position is followed by its result. */
bool read_lines(TableReader *reader);

/* In grids.c: tables in which a result's place gives its position. The first of each pair says whether the
 * lines from `first` on are one. */
bool is_grid(const TableText *text, size_t first);
bool read_grid(TableReader *reader);
bool is_sideways(const TableText *text, size_t first);
bool read_sideways(TableReader *reader);
bool is_sequence(const TableText *text, size_t first);
bool read_sequence(TableReader *reader);

/* Refuses a grid whose corner is blank, or that has no headings. */
bool check_for_bare_grid(TableReader *reader);

/* In listed.c: a table of only the losing positions, or only the winning ones. */
bool read_listed(TableReader *reader);
