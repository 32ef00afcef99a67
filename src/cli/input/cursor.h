/* The cell that a layout reads next. Line ends don't count, but marks do: where a file has them, a missing
 * cell or a spare one must not shift the others. A function that gives false has met a fault, or the end of
 * input. */
#pragma once

#include "front/input/scanner.h"

/* The pass that a group is in. */
typedef struct {
    bool is_waiting; /* for its first cell */
    uint64_t row;    /* of that cell, as the next three */
    Place place;
    bool starts_row, follows_mark;
    bool has_marks;      /* between its cells */
    bool fitted_one_row; /* an earlier pass did, with marks between its cells */
} GroupPass;

/* Starts zeroed, but for its scanner. */
typedef struct {
    Scanner *scanner;
    bool has_scanned; /* to `next`, which is still ahead */
    Next next;
    bool may_end_row; /* so empty cells that end the row are padding */
    bool starts_row;  /* the last cell that was found */
    Place empty_cell; /* in this row, that only tabs make; its line is 0 if there is none */
    GroupPass passes[MOST_FIELDS];
} Cursor;

static inline void start_pass(Cursor *cursor, size_t group) {
    cursor->passes[group].is_waiting = true;
    cursor->passes[group].has_marks = false;
}

/* Goes to the cell for a field of this group, unless it is there. `name` is the field's, for messages. */
bool find_cell(Cursor *cursor, size_t group, Expected expected, const char *name);

/* The cell that was found is about to be read. False if it is an empty one, which this has stepped over. */
bool enter_cell(Cursor *cursor, size_t group);

/* After a cell has been read. */
static inline void leave_cell(const Cursor *cursor) {
    cursor->scanner->marks.last = 0;
}

/* At the first cell of a case after the first. A layout with cells to skip describes whole rows, so this
 * refuses one that follows a mark in its row. */
bool check_start(const Cursor *cursor);

/* Refuses a pass that has taken cells from two rows, if it shares either with another pass. */
bool check_pass(Cursor *cursor, size_t group, bool is_first);
