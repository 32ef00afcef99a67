#include "front/input/title.h"

#include "front/input/cell.h"
#include "front/input/header.h"
#include "front/input/words.h"
#include "front/output/escape.h"

enum { QUOTED_TITLES = 5, QUOTED_BYTES = 60 /* of each, so that the note stays short */ };

/* The bytes before the line's first cell that isn't empty. */
static size_t margin_length(Source *source) {
    size_t ahead = 0;
    for (size_t length = 1; length && ahead < JUDGED_BYTES; ahead += length) {
        const int byte = source_peek(source, ahead);
        length = byte == ' ' || is_mark(byte) ? 1 : blank_length(source, ahead);
    }
    return ahead;
}

static bool is_numeral(CellText cell) {
    return cell.length && strspn(cell.start, "0123456789") >= cell.length;
}

static bool holds_number(CellText cell) {
    return cell.length &&
           (!is_text(cell.start) || is_missing_value(cell.start) || is_error_cell(cell.start, true));
}

static bool has_open_quote(const char *line) {
    bool is_open = false;
    for (; *line; line++)
        is_open = is_open != (*line == '"');
    return is_open;
}

static bool is_case_in_words(const RowCells *row, size_t skipped) {
    return skipped < row->count && row->separator == ' ' && !is_numeral(row->cells[0]) &&
           holds_number(row->cells[skipped]);
}

/* Whether the line is the first case of a layout that starts with cells to skip, as "red,17" is for '_ n'. In
 * words alone that looks like the title "Round 3", so then the next row must look the same. */
static bool is_first_case(Scanner *scanner, const char *line, const RowCells *row, NextRow *next) {
    const Layout *const layout = scanner->layout;
    if (scanner->expected != EXPECT_ANYTHING)
        return false;
    size_t skipped = 0;
    for (const Field *field = layout->fields + 1; field < layout->fields + layout->count &&
                                                  field->kind != FIELD_PILE && field->kind != FIELD_PARAMETER;
         field++)
        skipped += field->kind == FIELD_SKIPPED && field->count < MOST_FIELDS ? field->count : 0;
    if (row->count <= skipped && has_open_quote(line)) /* a cell of several lines */
        return true;
    if (row->separator != ' ') {
        const CellText cell = skipped < row->count ? row->cells[skipped] : (CellText){"", 0};
        const bool is_spoilt = !cell.length || strcspn(cell.start, "0123456789") < cell.length;
        /* Below a header, a row whose number is missing, or has words beside it, is no title either. */
        return holds_number(cell) || (is_spoilt && row->separator == scanner->usual_mark);
    }
    const RowCells *const below = next_row(next);
    if (row->count <= skipped) /* a name on a line of its own */
        return below->count == 1 && holds_number(below->cells[0]) &&
               !names_pile(row->cells[0].start, row->cells[0].length);
    return holds_number(row->cells[skipped]) && (!below->count || is_case_in_words(below, skipped));
}

/* As in "March 3, 2024". */
static bool is_year_of_date(const char *line, const char *number) {
    return number - line > 3 && is_digit(number[-3]) && strncmp(number - 2, ", 20", 4) == 0 &&
           strspn(number, "0123456789") == 4;
}

/* The first number that follows a '=', or that starts a list of numbers; or NULL. */
static const char *find_meant_number(const char *line) {
    for (const char *at = line; *at && !(*at == '#' && !is_digit(at[1]) && at > line); at++) {
        const char *const value = *at == '=' ? at + 1 + strspn(at + 1, " \t\"'([{+-") : NULL;
        if (value && is_digit(*value))
            return value;
        if (!is_digit(*at) || (at > line && !strchr(" \t,;:([{", at[-1])))
            continue;
        const size_t digits = strspn(at, "0123456789");
        const char *const second = at + digits + strspn(at + digits, " \t,;");
        const char after = second[strspn(second, "0123456789")];
        if (is_digit(*second) && (!after || strchr(" \t,;)]}", after)) && !is_year_of_date(line, second))
            return at;
    }
    return NULL;
}

static bool refuse_line(Scanner *scanner, size_t offset, const char *cause) {
    source_skip_characters(&scanner->source, offset);
    return source_fail(&scanner->source, EXIT_BAD_INPUT, source_place(&scanner->source),
                       "%s; if the line is a title, start it with '# '", cause);
}

static bool check_for_meant_numbers(Scanner *scanner, const char *line, const RowCells *row, NextRow *next) {
    if (scanner->expected == EXPECT_ANYTHING && row->separator == ' ' && row->count > 2 &&
        is_numeral(row->cells[row->count - 1]) && is_case_in_words(next_row(next), 1))
        return refuse_line(scanner, 0,
                           "this could be a case whose name has several words; put the name in quotes");
    const char *const number = find_meant_number(line);
    for (size_t i = 0; row->separator != ' ' && i < row->count && (!number || row->cells[i].start <= number);
         i++)
        if (is_numeral(row->cells[i]) && !is_year_of_date(line, row->cells[i].start))
            return refuse_line(
                scanner, (size_t)(row->cells[i].start - line),
                "this row starts with words, but has a number; to skip a column of names, give a "
                "layout with '_', as in --layout '_ n'");
    return !number ||
           refuse_line(scanner, (size_t)(number - line),
                       "this line starts with words, but its numbers look meant; remove the words");
}

/* With a '?' for each byte that a terminal could not show. */
static void put_quoted(Buffer *buffer, const char *text) {
    size_t at = 0;
    put_char(buffer, '\'');
    for (size_t length; text[at] && at < QUOTED_BYTES; at += length + !length) {
        uint32_t character;
        length = decode_utf8(text + at, &character);
        if (length && (character < 0x7F || character >= 0xA0))
            put_bytes(buffer, text + at, length);
        else
            put_char(buffer, '?');
    }
    put(buffer, text[at] ? "...'" : "'");
}

static bool record_title(Scanner *scanner, const char *line) {
    if (scanner->title_lines < QUOTED_TITLES) {
        put(&scanner->titles, scanner->title_lines ? ", " : "");
        put_quoted(&scanner->titles, line + strspn(line, " \t"));
    } else if (scanner->title_lines == QUOTED_TITLES) {
        put(&scanner->titles, ", ...");
    }
    scanner->title_lines++;
    return skip_rest_of_line(&scanner->source);
}

static bool judge_line(Scanner *scanner, size_t margin, const char *line, NextRow *next) {
    RowCells row;
    split_row(line, scanner->usual_mark, &row);
    if (is_digit(source_peek(&scanner->source, margin)))
        return check_numbered_header(scanner, &row, next);
    if (is_first_case(scanner, line, &row, next))
        return true;
    split_row(line, 0, &row);
    scanner->usual_mark = (char)(row.count >= 2 && row.separator != ' ' ? row.separator : 0);
    return check_for_lost_numbers(scanner, line) && check_for_meant_numbers(scanner, line, &row, next) &&
           check_header(scanner, line, &row, next) && record_title(scanner, line);
}

/* "#,pile" and "#id,pile" are no comments, nor is a row of cells where the first is skipped. */
static bool at_hashed_header(Scanner *scanner, size_t margin) {
    const char *const line = peek_line(&scanner->source, margin, JUDGED_BYTES, &scanner->token);
    const size_t length = strcspn(line, " ,;\t");
    return is_mark(line[length]) &&
           (scanner->expected == EXPECT_ANYTHING || names_row_numbers((CellText){line, length}));
}

bool skip_title(Scanner *scanner) {
    Source *const source = &scanner->source;
    if (source->after_return && source_peek(source, 0) == '\n')
        source_skip_line_end(source);
    const size_t margin = margin_length(source);
    const int first = source_peek(source, margin);
    const bool is_candidate = first == '#'      ? at_hashed_header(scanner, margin)
                              : is_digit(first) ? first == '0' && margin
                                                : at_word(source, margin) && !label_length(scanner, margin);
    if (!is_candidate || scanner->in_brackets)
        return true;
    BUFFER(line);
    peek_line(source, 0, JUDGED_BYTES, &line);
    NextRow next = {.source = source, .ahead = line.length};
    const bool is_sound = judge_line(scanner, margin, line.bytes, &next);
    buffer_free(&next.text);
    return is_sound;
}
