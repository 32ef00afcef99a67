#include "front/input/row.h"

const char *peek_line(Source *source, size_t ahead, size_t most, Buffer *line) {
    size_t length = 0;
    for (int byte;
         length < most && (byte = source_peek(source, ahead + length)) != END_OF_INPUT && !is_line_end(byte);)
        length++;
    line->length = 0;
    if (length)
        put_bytes(line, source_bytes(source) + ahead, length);
    return buffer_text(line);
}

/* Steps over one byte; or, where a word starts with a double quote, over all that it encloses. */
static const char *step(const char *row, const char *at) {
    if (*at != '"' || (at > row && !strchr(" \t,;\"", at[-1])))
        return at + 1;
    const char *const closing = strchr(at + 1, '"');
    return closing ? closing + 1 : at + strlen(at);
}

static bool ends_row(const char *row, const char *at) {
    return !*at || (at[0] == '#' && at[1] == ' ' && at > row && (at[-1] == ' ' || at[-1] == '\t'));
}

char row_separator(const char *row, char usual) {
    if (!strpbrk(row, ",;\t"))
        return ' ';
    const char by_rank[] = {' ', ',', ';', '\t', usual, '\0'};
    const char *const start = row + strspn(row, " \t");
    const char *best = by_rank;
    for (const char *at = start, *blanks_end = start; !ends_row(row, at); at = step(row, at)) {
        if (at >= blanks_end)
            blanks_end = at + strspn(at, " \t");
        if (ends_row(row, blanks_end))
            break;
        const char *const rank = strrchr(by_rank, *at);
        best = rank && rank > best ? rank : best;
    }
    const bool starts_empty =
        memchr(row, '\t', (size_t)(start - row)) && !memchr(start, ' ', strcspn(start, "#"));
    return (char)(best == by_rank && starts_empty ? '\t' : *best);
}

static CellText trimmed(const char *start, const char *end) {
    while (start < end && strchr(" \t\"'", *start))
        start++;
    while (start < end && strchr(" \t\"'", end[-1]))
        end--;
    return (CellText){start, (size_t)(end - start)};
}

void split_row(const char *row, char usual, RowCells *cells) {
    const char separator = cells->separator = row_separator(row, usual);
    cells->count = 0;
    const char *at = row;
    for (size_t i = 0; i < MOST_FIELDS && !ends_row(row, at); i++, at += *at == separator) {
        at += separator == ' ' ? strspn(at, " \t") : 0;
        const char *const start = at;
        while (!ends_row(row, at) && *at != separator)
            at = step(row, at);
        cells->cells[i] = trimmed(start, at);
        cells->count = cells->cells[i].length ? i + 1 : cells->count;
    }
}

bool at_tuple(Source *source, size_t ahead) {
    if (source_peek(source, ahead) != '(')
        return false;
    const size_t limit = ahead + LONGEST_EXPRESSION;
    bool has_separator = false;
    for (size_t depth = 1; depth;) {
        const int byte = source_peek(source, ++ahead);
        if (byte == '\\' && is_line_end(source_peek(source, ahead + 1))) { /* a wrapped line goes on */
            ahead += source_peek(source, ahead + 1) == '\r' && source_peek(source, ahead + 2) == '\n' ? 2 : 1;
            continue;
        }
        if (byte == END_OF_INPUT || is_line_end(byte))
            return false;
        if (ahead >= limit)
            return has_separator;
        has_separator = has_separator || (depth == 1 && (byte == ',' || byte == ';'));
        depth += byte == '(';
        depth -= byte == ')';
    }
    const int after = source_peek(source, ahead + 1);
    return has_separator && !(after > 0 && strchr("+-*/%^!", after));
}

bool at_list(Source *source, size_t ahead) {
    const int byte = source_peek(source, ahead);
    return byte == '[' || byte == '{' || at_tuple(source, ahead);
}

/* The mark before the cell, or else what the rest of the row shows. A long row of words is searched once. */
static int separator_ahead(Scanner *scanner) {
    Source *const source = &scanner->source;
    if (scanner->marks.last && scanner->gap != GAP_LINE)
        return scanner->marks.last;
    if (source_offset(source) < scanner->words_end)
        return ' ';
    const char separator =
        row_separator(peek_line(source, 0, JUDGED_BYTES, &scanner->token), scanner->usual_mark);
    scanner->usual_mark = (char)(separator == ' ' ? scanner->usual_mark : separator);
    scanner->words_end = separator == ' ' ? source_offset(source) + scanner->token.length : 0;
    return separator;
}

/* As in CSV, the text may span lines. Two quotes for one read as an end and a start, which is as good. */
static bool skip_quoted(Scanner *scanner) {
    Source *const source = &scanner->source;
    source->next++;
    for (int byte; (byte = source_peek(source, 0)) != '"';) {
        if (byte == END_OF_INPUT)
            return REFUSE(scanner, scanner->place, "this quote isn't closed");
        if (is_line_end(byte))
            source_skip_line_end(source);
        else
            source_skip_character(source);
    }
    source->next++;
    return true;
}

/* A list in parentheses, or text in single quotes, is one cell. */
static void skip_enclosed(Scanner *scanner) {
    Source *const source = &scanner->source;
    const int closing = source_peek(source, 0) == '\'' ? '\'' : at_tuple(source, 0) ? ')' : 0;
    if (!closing)
        return;
    size_t length = 1;
    int byte;
    while (length < JUDGED_BYTES && (byte = source_peek(source, length)) != closing && byte != END_OF_INPUT &&
           !is_line_end(byte))
        length++;
    if (source_peek(source, length) == closing)
        source_skip_characters(source, length + 1);
}

static bool ends_cell(const Scanner *scanner, int byte, int separator) {
    return byte == END_OF_INPUT || is_line_end(byte) || byte == separator ||
           (separator == ' ' && byte == '\t') ||
           (scanner->in_brackets && byte && strchr(scanner->in_tuple ? "]})" : "]}", byte));
}

bool skip_cell(Scanner *scanner, bool *is_zero) {
    Source *const source = &scanner->source;
    const bool is_quoted = source_peek(source, 0) == '"';
    *is_zero = source_peek(source, is_quoted) == '0' && (!is_quoted || source_peek(source, 2) == '"');
    skip_enclosed(scanner);
    while (source_peek(source, 0) == '"')
        if (!skip_quoted(scanner))
            return false;
    const int separator = separator_ahead(scanner);
    for (int byte, before = 0; !ends_cell(scanner, byte = source_peek(source, 0), separator); before = byte) {
        if (!byte)
            return refuse_nul(source);
        *is_zero = *is_zero && (byte == '0' || byte == ' ');
        if (!is_digit(before) || !source_skip_wrap(source))
            source_skip_character(source);
    }
    scanner->gap = GAP_NONE;
    return source->fault.exit == EXIT_ANSWERED;
}
