/* The cell that a layout reads next. Line ends don't count, but marks do: where a file has them, a missing
 * cell or a spare one must not shift the others. A function that gives false has met a fault, or the end of
 * input. */
#pragma once

#include "front/input/scanner.h"

/* A group's current pass, which is one reading of its fields. */
typedef struct {
    bool is_waiting; /* its first cell hasn't been read yet */
    /* That cell's row and place, and whether it starts its row or follows a mark. */
    uint64_t row;
    Place place;
    bool starts_row, follows_mark;
    bool has_marks;      /* a mark stands between two of its cells */
    bool fitted_one_row; /* an earlier pass was one row of cells with marks between, so this should be too */
} GroupPass;

/* Starts zeroed, but for its scanner. */
typedef struct {
    Scanner *scanner;
    bool has_scanned; /* the gap has been scanned, and `next` is what follows it */
    Next next;
    bool may_end_row; /* so empty cells that end the row are padding */
    bool starts_row;  /* whether the last cell that was found is its row's first */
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
