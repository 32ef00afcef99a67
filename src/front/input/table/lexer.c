/* The lines of a table, and what lies between their items. */
#include "front/input/table/lexer.h"

#include "front/input/row.h"
#include "front/input/words.h"

static bool take_mark(Lexer *lexer, int mark, int before) {
    Scanner *const scanner = &lexer->text->scanner;
    TableItem *const next = &lexer->next;
    const bool divides = !next->depth && !lexer->in_quotes;
    const bool ends_empty_cell = divides && mark != '\t' && before != '\t' && next->follows_mark;
    if (!lexer->line.count && !next->label)
        lexer->line.margin += divides && (mark == ',' || mark == ';');
    else if (ends_empty_cell && !add_item(lexer, ITEM_MISSING))
        return false;
    lexer->line.has_wide_tabs |= mark == '\t' && before == '\t' && lexer->line.count;
    next->follows_mark |= divides;
    next->follows_comma |= mark == ',';
    scanner->gap = widened(scanner->gap, mark == ',' ? GAP_ONE_COMMA : GAP_OTHER);
    source_skip(&scanner->source, 1);
    return true;
}

static void open_list(Lexer *lexer) {
    TableItem *const next = &lexer->next;
    next->depth++;
    next->list = ++lexer->lists;
    if (next->label && !lexer->list_label) {
        lexer->list_label = next->label;
        lexer->labelled_depth = next->depth;
        next->label = 0;
    }
}

static bool close_list(Lexer *lexer) {
    TableItem *const next = &lexer->next;
    const TableItem *const last = last_item(lexer);
    if (!next->depth)
        return lexer->line.is_text || REFUSE_HERE(&lexer->text->scanner, "this bracket closes nothing");
    if (next->list == lexer->lists && (!last || last->list != next->list) &&
        !add_item(lexer, ITEM_EMPTY_LIST))
        return false;
    lexer->list_label = next->depth == lexer->labelled_depth ? 0 : lexer->list_label;
    next->depth--;
    next->list = 0;
    return true;
}

/* The length of "->", "=>", ":", "=" or their like, or of a dash between spaces; or 0. */
static size_t arrow_length(Source *source) {
    uint32_t character;
    const size_t length = source_peek_character(source, 0, &character);
    if (character == RIGHT_ARROW || character == ':')
        return length;
    size_t shaft = 0;
    while (shaft < JUDGED_BYTES && (source_peek(source, shaft) == '-' || source_peek(source, shaft) == '='))
        shaft++;
    if (shaft && source_peek(source, shaft) == '>')
        return shaft + 1;
    return character == '=' || (character == '-' && source_peek(source, 1) == ' ');
}

/* As "1,000" is. Other quotes only keep a cell together. */
static bool at_quoted_number(Source *source) {
    const size_t digits = digits_ahead(source, 1, 4);
    return digits && source_peek(source, 1 + digits) == ',' && is_digit(source_peek(source, 2 + digits));
}

/* Takes an item, or a character that lies between two. */
static bool take_next(Lexer *lexer, int byte, int before) {
    Scanner *const scanner = &lexer->text->scanner;
    Source *const source = &scanner->source;
    if (is_digit(byte) || minus_length(source) || (byte == '+' && is_digit(source_peek(source, 1))) ||
        (byte == '"' && !lexer->in_quotes && !lexer->line.is_text && at_quoted_number(source)))
        return take_number(lexer);
    if (is_mark(byte) || byte == '|')
        return take_mark(lexer, byte, before);
    if (byte == '#')
        return skip_comment(scanner, before == ',' || before == ';');
    if (byte == '\0')
        return refuse_nul(source);
    if (byte == '(' || byte == '[')
        open_list(lexer);
    else if ((byte == ')' || byte == ']') && !close_list(lexer))
        return false;
    lexer->in_quotes ^= byte == '"';
    const size_t arrow = arrow_length(source);
    const size_t length = arrow                                          ? arrow
                          : strchr(" ()[]{}\"'", byte)                   ? 1
                          : byte == '*' && source_peek(source, 1) == '*' ? 2
                                                                         : blank_length(source, 0);
    if (!length)
        return take_word(lexer);
    lexer->next.follows_arrow |= arrow > 0;
    scanner->gap = widened(scanner->gap, byte == ' ' ? GAP_SPACES : GAP_OTHER);
    source_skip_characters(source, length);
    return true;
}

/* A label or an arrow that nothing follows is kept, to be refused; empty cells at the end are only padding.
 */
static bool end_line(Lexer *lexer) {
    TableItem *const next = &lexer->next;
    next->place = source_place(&lexer->text->scanner.source);
    if (next->depth && !lexer->line.is_text)
        return REFUSE(&lexer->text->scanner, next->place, "the bracket isn't closed on its line");
    while (lexer->line.count && last_item(lexer)->kind == ITEM_MISSING && !last_item(lexer)->width &&
           !last_item(lexer)->label && !last_item(lexer)->follows_arrow) {
        lexer->line.count--;
        lexer->text->items.length -= sizeof(TableItem);
    }
    for (size_t i = 0; !lexer->line.is_text && i < lexer->line.count;
         i++) /* "[] L" is a row, and no header */
        lexer->line.has_number |= items_of(lexer->text, &lexer->line)[i].kind == ITEM_EMPTY_LIST;
    next->word = next->label;
    if (next->label && !lexer->line.has_number)
        return add_item(lexer, ITEM_WORD);
    return !(next->label || next->follows_arrow) || add_item(lexer, ITEM_MISSING);
}

/* As under a Markdown table's header, or round its code. */
static bool is_ruling(const char *line) {
    return !line[strspn(line, "-=+|:_ \t,;")] || strncmp(line, "```", 3) == 0;
}

static bool read_line(TableText *text, bool keeps_text) {
    Scanner *const scanner = &text->scanner;
    Source *const source = &scanner->source;
    const char *const start = peek_line(source, 0, JUDGED_BYTES, &scanner->token);
    if (is_ruling(start) && scanner->token.length < JUDGED_BYTES)
        return skip_rest_of_line(source);
    Lexer lexer = {text, .line = {.first = text->items.length / sizeof(TableItem)}};
    const char separator = row_separator(start, 0);
    scanner->has_columns = separator == ';' || separator == '\t';
    scanner->gap = GAP_LINE;
    lexer.line.text = keeps_text ? add_word(text, start, strlen(start)) : 0;
    for (int byte, before = 0; (byte = source_peek(source, 0)) != END_OF_INPUT && !is_line_end(byte);
         before = byte) {
        lexer.next.place = source_place(source);
        if (!take_next(&lexer, byte, before))
            return false;
    }
    if (!end_line(&lexer))
        return false;
    if (lexer.line.count)
        put_bytes(&text->lines, (const char *)&lexer.line, sizeof lexer.line);
    if (lexer.line.has_marks && !lexer.line.has_number && separator == ',') /* the header of a CSV file */
        scanner->commas = COMMAS_PILES;
    return check_table_size(text, 0);
}

bool read_table_text(TableText *text) {
    Scanner *const scanner = &text->scanner;
    Source *const source = &scanner->source;
    scanner->is_typed = true;
    scanner->stops = ":=|()-*\"'";
    add_word(text, "", 0);
    bool has_rows = false;
    for (int byte; (byte = source_peek(source, 0)) != END_OF_INPUT;) {
        if (is_line_end(byte))
            source_skip_line_end(source);
        else if (!read_line(text, !has_rows))
            return false;
        has_rows = has_rows || ends_with_row(text);
    }
    return source->fault.exit == EXIT_ANSWERED;
}
