/* What lies between numbers. */
#include "cli/input/bracket.h"
#include "cli/input/words.h"

/* The length of a separator other than a space, a tab, a comma or a semicolon; or 0. */
static size_t other_separator(Source *source) {
    uint32_t character;
    const size_t length = source_peek_character(source, 0, &character);
    if (character == '"' && source_peek(source, 1) == '"')
        return 2; /* an empty field */
    return character == '\f' || character == '\v' || character == 0xFEFF || character == 0x3000 ||
                   is_narrow_space(character)
               ? length
               : 0;
}

static void widen_gap(Scanner *scanner, Gap by) {
    if (scanner->gap == GAP_NONE || (scanner->gap == GAP_SPACES && by == GAP_SPACES))
        scanner->gap = by;
    else if (scanner->gap != GAP_LINE)
        scanner->gap = GAP_OTHER;
}

/* In a row that ';' or tabs divide, a cell such as 1,5 may be one number. */
static void end_cell(Scanner *scanner, uint64_t line) {
    Row *const row = &scanner->row;
    if (row->cell_commas == 1 && row->has_columns && !scanner->decimal_line &&
        scanner->commas != COMMAS_PILES)
        scanner->decimal_line = line;
    row->cell_commas = 0;
}

/* Steps over a comma, a semicolon or a tab, and says whether it counts. It looks ahead only if it must. */
static bool takes_row_mark(Scanner *scanner, int mark) {
    scanner->source.next++;
    return counts_in_row(mark, false, scanner->in_brackets, scanner->gap) ||
           (counts_in_row(mark, true, scanner->in_brackets, scanner->gap) &&
            is_digit(source_peek(&scanner->source, 0)));
}

static void take_comma(Scanner *scanner) {
    scanner->row.cell_commas += takes_row_mark(scanner, ',');
    widen_gap(scanner, GAP_ONE_COMMA);
}

static void take_column_end(Scanner *scanner, int byte) {
    if (takes_row_mark(scanner, byte)) {
        scanner->row.has_columns = true;
        if (scanner->row.cell_commas)
            end_cell(scanner, source_place(&scanner->source).line);
    }
    widen_gap(scanner, GAP_OTHER);
}

static inline Next end_line(Scanner *scanner, Place place, Next next) {
    if (scanner->row.cell_commas)
        end_cell(scanner, place.line);
    scanner->row = (Row){0};
    if (scanner->in_brackets && !scanner->has_layout)
        source_fail(&scanner->source, EXIT_BAD_INPUT, place, "the bracket isn't closed on its line");
    if (next == NEXT_INPUT_END && scanner->title_lines && !scanner->has_read_number)
        source_fail(&scanner->source, EXIT_BAD_INPUT, (Place){1, 1},
                    "there is only a title here, and no pile: %s", buffer_text(&scanner->titles));
    scanner->gap = GAP_LINE;
    return scanner->source.fault.exit == EXIT_ANSWERED ? next : NEXT_FAULT;
}

static inline Next start_number(Scanner *scanner) {
    scanner->place = source_place(&scanner->source);
    if (scanner->line_has_brackets && !scanner->in_brackets && !scanner->has_layout) {
        source_fail(&scanner->source, EXIT_BAD_INPUT, scanner->place,
                    "the list has ended, but its line goes on");
        return NEXT_FAULT;
    }
    scanner->has_read_number = true;
    return NEXT_NUMBER;
}

/* A field that is skipped may hold anything, so a parenthesis is just a part of it. */
static bool at_bracket(Scanner *scanner, int byte) {
    if (byte == '[' || byte == ']' || byte == '{' || byte == '}')
        return true;
    return scanner->in_tuple
               ? byte == ')'
               : byte == '(' && scanner->expected != EXPECT_ANYTHING && at_tuple(&scanner->source, 0);
}

/* Steps over a label or a title, if one is ahead. */
static bool skip_words(Scanner *scanner) {
    const bool may_be_label = scanner->gap == GAP_LINE && scanner->expected == EXPECT_PILE;
    const bool may_be_title = !scanner->has_read_number;
    if (scanner->in_brackets || !(may_be_label || may_be_title) || !at_word(&scanner->source))
        return false;
    if (may_be_label && skip_label(scanner)) {
        scanner->has_read_number = true; /* what follows is no title, whatever it is */
        return true;
    }
    return may_be_title && skip_title(scanner);
}

/* Steps over a bracket, a rare separator or words. False at a number, and at a fault. */
static bool skip_other(Scanner *scanner, int byte, bool follows_separator) {
    Source *const source = &scanner->source;
    if (byte == '#' || ((byte == '"' || byte == '\'') && source_peek(source, 1) == '#'))
        return skip_comment(scanner, follows_separator);
    const size_t length = other_separator(source);
    if (length)
        source_skip(source, length);
    else if (!at_bracket(scanner, byte))
        return skip_words(scanner);
    else if (!take_bracket(scanner, byte))
        return false;
    widen_gap(scanner, GAP_OTHER);
    return true;
}

Next scan_gap(Scanner *scanner) {
    Source *const source = &scanner->source;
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
        } else if (byte == ',') {
            take_comma(scanner);
        } else if (byte == ';' || byte == '\t') {
            take_column_end(scanner, byte);
        } else if (!skip_other(scanner, byte, before == ',' || before == ';')) {
            return source->fault.exit == EXIT_ANSWERED ? start_number(scanner) : NEXT_FAULT;
        }
    }
}
