/* What lies between numbers. */
#include "front/input/title.h"
#include "front/input/words.h"

static void widen_gap(Scanner *scanner, Gap by) {
    scanner->gap = widened(scanner->gap, by);
}

static void count_empty_cell(Scanner *scanner, Place place, bool is_sure) {
    GapMarks *const marks = &scanner->marks;
    marks->first_empty = marks->empty_cells++ ? marks->first_empty : place;
    marks->are_sure = marks->are_sure || is_sure;
}

/* Beside a comma or a semicolon a tab is a space, and so is one that indents a row. */
static void note_mark(Scanner *scanner, char mark) {
    GapMarks *const marks = &scanner->marks;
    const bool starts_row = !marks->last && !marks->is_filled;
    if (mark == '\t' &&
        (starts_row ? row_separator(peek_line(&scanner->source, 0, JUDGED_BYTES, &scanner->token), 0) != '\t'
                    : marks->last && marks->last != '\t'))
        return;
    if (!marks->is_filled && (marks->last != '\t' || mark == '\t'))
        count_empty_cell(scanner, source_place(&scanner->source), mark != '\t');
    marks->last = mark;
    marks->is_filled = false;
}

/* It peeks past the mark only if it must, since that may wait for input. */
static void take_mark(Scanner *scanner, int mark) {
    if (scanner->layout)
        note_mark(scanner, (char)mark);
    scanner->source.next++;
    scanner->has_columns =
        scanner->has_columns || divides_columns(mark, false, scanner->gap) ||
        (divides_columns(mark, true, scanner->gap) && is_digit(source_peek(&scanner->source, 0)));
    widen_gap(scanner, mark == ',' ? GAP_ONE_COMMA : GAP_OTHER);
}

/* At a row's end: a last mark leaves one more empty cell, which cli/input/cursor.c will judge. But a row of
 * empty cells is only a blank line, and in brackets a comma may end a line. */
static void end_marks(Scanner *scanner, Place place) {
    GapMarks *const marks = &scanner->marks;
    if (scanner->gap == GAP_LINE)
        *marks = (GapMarks){0};
    else if (marks->last && !marks->is_filled && !scanner->in_brackets)
        count_empty_cell(scanner, place, false);
    marks->last = 0;
    marks->is_filled = false;
    scanner->rows++;
}

static inline Next end_line(Scanner *scanner, Place place, Next next) {
    scanner->has_columns = false;
    if (scanner->layout)
        end_marks(scanner, place);
    if (scanner->in_brackets && !scanner->layout)
        REFUSE(scanner, place, "the bracket isn't closed on its line");
    if (next == NEXT_INPUT_END && scanner->title_lines && !scanner->has_read_number)
        REFUSE(scanner, (Place){1, 1}, "there is only a title here, and no pile: %s",
               buffer_text(&scanner->titles));
    scanner->gap = GAP_LINE;
    return scanner->source.fault.exit == EXIT_ANSWERED ? next : NEXT_FAULT;
}

static inline Next start_number(Scanner *scanner) {
    scanner->place = source_place(&scanner->source);
    if (scanner->line_has_brackets && !scanner->in_brackets && !scanner->layout) {
        REFUSE(scanner, scanner->place, "the list has ended, but its line goes on");
        return NEXT_FAULT;
    }
    scanner->has_read_number = scanner->marks.is_filled = true;
    return NEXT_NUMBER;
}

/* In a cell that is skipped, a bracket is mostly just a part of its text. */
static bool at_bracket(Scanner *scanner, int byte) {
    const bool is_skipped = scanner->expected == EXPECT_ANYTHING;
    if (byte == '[' || byte == '{')
        return !is_skipped || scanner->line_has_brackets ||
               (!scanner->marks.last && !at_word(&scanner->source, 1));
    if (byte == ']' || byte == '}')
        return !is_skipped || scanner->line_has_brackets;
    return scanner->in_tuple ? byte == ')' : byte == '(' && !is_skipped && at_tuple(&scanner->source, 0);
}

/* A line is one position, so it holds one list at most. */
static bool take_bracket(Scanner *scanner, int bracket) {
    Source *const source = &scanner->source;
    const bool opens = bracket == '[' || bracket == '{' || bracket == '(';
    if (!scanner->layout &&
        (opens ? scanner->line_has_brackets || scanner->gap != GAP_LINE : !scanner->in_brackets))
        return REFUSE_HERE(scanner,
                           opens ? "a line is one position, and so one list" : "this bracket closes nothing");
    if (bracket == '(' || bracket == ')')
        scanner->in_tuple = opens;
    scanner->in_brackets = opens;
    scanner->line_has_brackets = true;
    source_skip(source, 1);
    return true;
}

static bool at_comment(Scanner *scanner, int byte) {
    if (scanner->expected == EXPECT_ANYTHING)
        return byte == '#' && !at_skipped_hash(scanner);
    if (byte == '#' && scanner->gap == GAP_LINE && scanner->marks.empty_cells && at_hash_among_cells(scanner))
        return false; /* the row ",#1,5" lacks a number, and isn't blank */
    return byte == '#' || ((byte == '"' || byte == '\'') && source_peek(&scanner->source, 1) == '#');
}

/* Steps over a comment, a bracket, a rare separator or a label. False at a number, and at a fault. */
static bool skip_other(Scanner *scanner, int byte, bool follows_separator) {
    Source *const source = &scanner->source;
    if (at_comment(scanner, byte))
        return skip_comment(scanner, follows_separator);
    const size_t length = blank_length(source, 0);
    if (length && byte == '"' && scanner->layout)
        count_empty_cell(scanner, source_place(source), true);
    if (length)
        source_skip_characters(source, length);
    else if (!at_bracket(scanner, byte))
        return skip_label(scanner);
    else if (!take_bracket(scanner, byte))
        return false;
    scanner->marks.is_filled = scanner->marks.is_filled || !length || byte == '"';
    widen_gap(scanner, GAP_OTHER);
    return true;
}

Next scan_gap(Scanner *scanner) {
    Source *const source = &scanner->source;
    if (!scanner->has_read_number && !skip_title(scanner))
        return NEXT_FAULT;
    for (int byte, before = 0;; before = byte) {
        byte = source_peek(source, 0);
        if (is_digit(byte))
            return start_number(scanner);
        if (byte == END_OF_INPUT)
            return end_line(scanner, source_place(source), NEXT_INPUT_END);
        if (is_line_end(byte)) {
            const Place place = source_place(source);
            if (source_skip_line_end(source))
                return end_line(scanner, place, NEXT_LINE_END);
        } else if (byte == ' ') {
            widen_gap(scanner, GAP_SPACES);
            source->next++;
        } else if (is_mark(byte)) {
            take_mark(scanner, byte);
        } else if (!skip_other(scanner, byte, before == ',' || before == ';')) {
            return source->fault.exit == EXIT_ANSWERED ? start_number(scanner) : NEXT_FAULT;
        }
    }
}
