#include "cli/input/cursor.h"

#include "front/input/words.h"

static bool refuse_empty_cell(Scanner *scanner, Place place, const char *name) {
    return REFUSE(
        scanner, place,
        "this cell is empty, where %s%s%s should be; fill it in, or skip its column with '_' in --layout",
        *name ? "'" : "", *name ? name : "a number", *name ? "'" : "");
}

/* Between tabs an empty cell may only align the numbers, so it matters just if its row then falls short.
 * Under a layout with '_' it always matters, since a skipped cell could hide that the row is short. */
bool find_cell(Cursor *cursor, size_t group, Expected expected, const char *name) {
    Scanner *const scanner = cursor->scanner;
    GapMarks *const marks = &scanner->marks;
    scanner->expected = expected;
    for (;; cursor->has_scanned = false) {
        if (!cursor->has_scanned)
            cursor->next = scan_gap(scanner);
        cursor->has_scanned = true;
        const bool at_cell = cursor->next == NEXT_NUMBER;
        if (cursor->next == NEXT_FAULT)
            return false;
        if (marks->empty_cells) {
            if (expected == EXPECT_ANYTHING && (at_cell || !cursor->passes[group].is_waiting))
                return true;
            if (at_cell && (marks->are_sure || scanner->layout->skips))
                return refuse_empty_cell(scanner, marks->first_empty, name);
            cursor->empty_cell = cursor->empty_cell.line ? cursor->empty_cell : marks->first_empty;
            marks->empty_cells = 0;
            marks->are_sure = false;
        }
        if (at_cell)
            return true;
        if (cursor->empty_cell.line && !cursor->may_end_row)
            return refuse_empty_cell(scanner, cursor->empty_cell, name);
        cursor->empty_cell.line = 0;
        if (cursor->next == NEXT_INPUT_END)
            return false;
    }
}

bool enter_cell(Cursor *cursor, size_t group) {
    Scanner *const scanner = cursor->scanner;
    GapMarks *const marks = &scanner->marks;
    const bool is_empty = marks->empty_cells > 0;
    GroupPass *pass = &cursor->passes[group];
    cursor->starts_row = scanner->gap == GAP_LINE && cursor->next == NEXT_NUMBER;
    cursor->may_end_row = false;
    pass->has_marks = pass->has_marks || (!pass->is_waiting && (marks->last || is_empty));
    for (; pass->is_waiting; pass = &cursor->passes[group = scanner->layout->fields[group].parent])
        *pass = (GroupPass){false,
                            scanner->rows,
                            scanner->place,
                            cursor->starts_row,
                            marks->last && !cursor->starts_row,
                            .fitted_one_row = pass->fitted_one_row};
    if (is_empty) {
        marks->first_empty.column++;
        marks->are_sure = --marks->empty_cells && marks->are_sure;
    }
    /* What follows an empty cell is scanned again, as its own field expects. */
    cursor->has_scanned = is_empty && cursor->next != NEXT_NUMBER;
    return !is_empty;
}

/* Whether a mark and another cell follow in the row. */
static bool row_goes_on(Source *source) {
    bool has_mark = false;
    for (size_t ahead = 0, length; ahead < LONGEST_EXPRESSION; ahead += length) {
        const int byte = source_peek(source, ahead);
        has_mark = has_mark || is_mark(byte);
        length = byte == ' ' || is_mark(byte) ? 1 : blank_length(source, ahead);
        if (!length)
            return has_mark && byte != END_OF_INPUT && !is_line_end(byte) && byte != '#';
    }
    return false;
}

static const char spare_cells[] = "this row has more cells than the layout, and the next case would start "
                                  "here; skip them with '_' in --layout";

bool check_start(const Cursor *cursor) {
    Scanner *const scanner = cursor->scanner;
    return !scanner->layout->skips || !scanner->layout->fields[0].is_flat || !scanner->marks.last ||
           scanner->gap == GAP_LINE || scanner->line_has_brackets ||
           REFUSE(scanner, scanner->place, spare_cells);
}

bool check_pass(Cursor *cursor, size_t group, bool is_first) {
    Scanner *const scanner = cursor->scanner;
    GroupPass *const pass = &cursor->passes[group];
    const bool has_ended_row = cursor->has_scanned && cursor->next != NEXT_NUMBER;
    if (pass->is_waiting || scanner->in_brackets)
        return true;
    if (pass->row + has_ended_row == scanner->rows) {
        pass->fitted_one_row =
            pass->fitted_one_row || (pass->has_marks && scanner->layout->fields[group].is_flat);
        return true;
    }
    const bool is_spare = pass->follows_mark && !is_first;
    if (!is_spare && !pass->fitted_one_row && (has_ended_row || !row_goes_on(&scanner->source)))
        return true;
    return REFUSE(
        scanner, pass->place,
        is_spare ? spare_cells
                 : "this row has fewer cells than the layout, and its case would go on in the next; fill "
                   "it in");
}
