#include "front/input/title.h"

#include "front/input/cell.h"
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

/* As "red 17" is, where one cell is skipped. */
static bool is_case_in_words(const RowCells *row, size_t skipped) {
    return skipped < row->count && row->separator == ' ' && !is_numeral(row->cells[0]) &&
           holds_number(row->cells[skipped]);
}

/* Whether the line is the first case of a layout that starts with cells to skip, as "red,17" is for '_ n'. In
 * words alone that looks like the title "Round 3", so then the next row must look the same. */
static bool is_first_case(TitleLine *line) {
    const Scanner *const scanner = line->scanner;
    const Layout *const layout = scanner->layout;
    const RowCells *const row = &line->row;
    if (scanner->expected != EXPECT_ANYTHING)
        return false;
    size_t skipped = 0;
    for (const Field *field = layout->fields + 1;
         field < layout->fields + layout->count &&
         (field->formula || (field->kind != FIELD_PILE && field->kind != FIELD_PARAMETER));
         field++)
        skipped += field->kind == FIELD_SKIPPED && field->count < MOST_FIELDS ? field->count : 0;
    if (row->count <= skipped && has_open_quote(line->text)) /* a cell of several lines */
        return true;
    if (row->separator != ' ') {
        const CellText cell = skipped < row->count ? row->cells[skipped] : (CellText){"", 0};
        const bool is_spoilt = !cell.length || strcspn(cell.start, "0123456789") < cell.length;
        /* Below a header, a row whose number is missing, or has words beside it, is no title either. */
        return holds_number(cell) || (is_spoilt && row->separator == scanner->usual_mark);
    }
    const RowCells *const below = row_below(line);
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

static bool refuse_line(TitleLine *line, const char *at, const char *cause) {
    source_skip_characters(&line->scanner->source, (size_t)(at - line->text));
    return REFUSE_HERE(line->scanner, "%s; if the line is a title, start it with '# '", cause);
}

static bool check_for_meant_numbers(TitleLine *line) {
    const RowCells *const row = &line->row;
    if (line->scanner->expected == EXPECT_ANYTHING && row->separator == ' ' && row->count > 2 &&
        is_numeral(row->cells[row->count - 1]) && is_case_in_words(row_below(line), 1))
        return refuse_line(line, line->text,
                           "this could be a case whose name has several words; put the name in quotes");
    const char *const number = find_meant_number(line->text);
    for (size_t i = 0; row->separator != ' ' && i < row->count && (!number || row->cells[i].start <= number);
         i++)
        if (is_numeral(row->cells[i]) && !is_year_of_date(line->text, row->cells[i].start))
            return refuse_line(
                line, row->cells[i].start,
                "this row starts with words, but has a number; to skip a column of names, give a "
                "layout with '_', as in --layout '_ n'");
    return !number ||
           refuse_line(line, number,
                       "this line starts with words, but its numbers look meant; remove the words");
}

static void put_quoted(Buffer *buffer, const char *text) {
    size_t length = strnlen(text, QUOTED_BYTES);
    for (size_t extra = 0; extra < 3 && (text[length] & 0xC0) == 0x80;
         extra++) /* to the end of a character */
        length++;
    put_char(buffer, '\'');
    put_printable_bytes(buffer, text, length);
    put(buffer, text[length] ? "...'" : "'");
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

static bool judge_line(TitleLine *line, size_t margin) {
    Scanner *const scanner = line->scanner;
    split_row(line->text, scanner->usual_mark, &line->row);
    if (is_digit(source_peek(&scanner->source, margin)))
        return check_numbered_header(line);
    if (is_first_case(line))
        return true;
    split_row(line->text, 0, &line->row);
    scanner->usual_mark =
        (char)(line->row.count >= 2 && line->row.separator != ' ' ? line->row.separator : 0);
    return check_for_lost_numbers(scanner, line->text) && check_for_meant_numbers(line) &&
           check_header(line) && record_title(scanner, line->text);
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
    BUFFER(text);
    TitleLine line = {scanner, .text = peek_line(source, 0, JUDGED_BYTES, &text)};
    line.ahead = text.length;
    const bool is_sound = judge_line(&line, margin);
    buffer_free(&line.text_below);
    return is_sound;
}
