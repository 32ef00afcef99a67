/* The numbers and the words of a table. */
#include <ctype.h>

#include "front/input/cell.h"
#include "front/input/row.h"
#include "front/input/table/lexer.h"
#include "front/input/words.h"

enum { WORD_DIGITS = 18, SHORTEST_DIGIT_STRING = 8, SHORTEST_OUTCOME_STRING = 3 };

static Source *source_of(const Lexer *lexer) {
    return &lexer->text->scanner.source;
}

bool add_item(Lexer *lexer, TableItemKind kind) {
    TableItem *const item = &lexer->next;
    item->kind = kind;
    item->width = (uint32_t)(source_place(source_of(lexer)).column - item->place.column);
    if (!item->label && lexer->list_label) {
        item->label = lexer->list_label;
        item->is_in_list = true;
    } else if (!item->label && !item->depth) {
        item->label = lexer->function;
    }
    lexer->function = item->depth ? lexer->function : 0;
    lexer->line.is_text |= kind == ITEM_WORD && !lexer->line.has_number;
    lexer->line.has_number |= kind == ITEM_NUMBER;
    lexer->line.has_marks |= item->follows_mark && lexer->line.count;
    lexer->line.count++;
    put_bytes(&lexer->text->items, (const char *)item, sizeof *item);
    *item = (TableItem){.list = item->list, .depth = item->depth};
    return check_table_size(lexer->text, 0);
}

static bool ends_token(Source *source, size_t ahead) {
    uint32_t character;
    const int byte = source_peek(source, ahead);
    if (byte >= 0x80)
        source_peek_character(source, ahead, &character);
    return byte == END_OF_INPUT || strchr(" \t\r\n\f\v,;|:=()[]{}\"'#", byte) ||
           (byte == '-' && source_peek(source, ahead + 1) == '>') ||
           (byte == '*' && source_peek(source, ahead + 1) == '*') ||
           (byte >= 0x80 && (character == RIGHT_ARROW || blank_length(source, ahead)));
}

static size_t token_length(Source *source) {
    size_t length = 1;
    while (length < LONGEST_EXPRESSION && !ends_token(source, length))
        length++;
    return length;
}

static size_t past_spaces(Source *source, size_t ahead) {
    while (ahead < LONGEST_EXPRESSION && source_peek(source, ahead) == ' ')
        ahead++;
    return ahead;
}

size_t minus_length(Source *source) {
    uint32_t character;
    const size_t length = source_peek_character(source, 0, &character);
    return (character == '-' || character == 0x2212) && is_digit(source_peek(source, length)) ? length : 0;
}

/* Each of `length` characters is an item, as in 0120120 or LWWLWW. */
static bool take_string(Lexer *lexer, size_t length) {
    Source *const source = source_of(lexer);
    for (bool wins = false; length--;) {
        const char letter = (char)source_peek(source, 0);
        const bool is_outcome = !is_digit(letter) && find_outcome(&letter, 1, &lexer->next.result, &wins);
        lexer->next.number = is_outcome ? wins : letter - '0';
        lexer->next.place = source_place(source);
        source_skip(source, 1);
        if (!add_item(lexer, is_outcome ? ITEM_OUTCOME : ITEM_NUMBER))
            return false;
    }
    return true;
}

/* Whether the digits ahead are all that is left of the input. */
static bool ends_input(Source *source, size_t digits) {
    size_t ahead = digits;
    while (ahead - digits < JUDGED_BYTES && source_peek(source, ahead) > 0 &&
           strchr(" \t\r\n\",;", source_peek(source, ahead)))
        ahead++;
    return source_peek(source, ahead) == END_OF_INPUT;
}

/* The scanner would work out 3+4, which here may as well be two piles. */
static bool has_arithmetic(Source *source) {
    const size_t length = token_length(source);
    for (size_t i = 1; i < length; i++) {
        const int byte = source_peek(source, i);
        const bool is_exponent =
            tolower(byte) == 'e' || (byte == '+' && tolower(source_peek(source, i - 1)) == 'e');
        if (byte < 0x80 && !is_digit(byte) && byte != '.' && byte != '_' && !is_exponent)
            return true;
    }
    return false;
}

/* A comma that the scanner has let stand between two cells shows what later ones do. Only ",000" is still in
 * doubt then. */
static bool check_comma(Lexer *lexer) {
    Scanner *const scanner = &lexer->text->scanner;
    Source *const source = &scanner->source;
    if (source_peek(source, 0) != ',')
        return true;
    if (!scanner->in_brackets && !scanner->has_columns)
        scanner->commas = COMMAS_PILES;
    return source_peek(source, 1) != '0' || digits_ahead(source, 1, 4) != 3 ||
           REFUSE_HERE(
               scanner,
               "this comma could group thousands or separate numbers; remove it, or put a space after it");
}

static bool scan_word_sized(Lexer *lexer) {
    Scanner *const scanner = &lexer->text->scanner;
    BIG_NUMBER(number);
    scanner->in_brackets = lexer->next.depth > 0;
    scanner->place = source_place(&scanner->source);
    const Commas settled = scanner->commas;
    scanner->commas = scanner->has_columns ? COMMAS_UNSETTLED : settled;
    const bool is_read = scan_number(scanner, number);
    scanner->commas = settled;
    if (!is_read)
        return false;
    if (mpz_sizeinbase(number, 2) > 63)
        return REFUSE(scanner, lexer->next.place,
                      "this number has more than 63 bits, which is the limit in a table");
    lexer->next.number = mpz_get_si(number);
    return check_comma(lexer);
}

bool take_number(Lexer *lexer) {
    Source *const source = source_of(lexer);
    const size_t sign = minus_length(source);
    const size_t digits = lexer->line.count ? 0 : digits_ahead(source, 0, MOST_DIGITS);
    if (digits >= SHORTEST_DIGIT_STRING && !ends_with_row(lexer->text) && ends_input(source, digits))
        return take_string(lexer, digits);
    if (digits > 3 && source_peek(source, 0) == '0' && is_line_end(source_peek(source, digits)))
        return REFUSE_HERE(
            &lexer->text->scanner,
            "this could be one number or a string of values; a string must be the table's only row");
    if (has_arithmetic(source))
        return take_word(lexer);
    if (sign)
        source_skip(source, sign);
    if (lexer->line.is_text) { /* a title's dates and sizes are no reason to refuse it */
        const size_t length = digits_ahead(source, 0, WORD_DIGITS);
        if (!length || !ends_token(source, length))
            return take_word(lexer);
        for (size_t i = 0; i < length; i++, source_skip(source, 1))
            lexer->next.number = 10 * lexer->next.number + (source_peek(source, 0) - '0');
    } else if (!scan_word_sized(lexer)) {
        return false;
    }
    lexer->next.number *= sign ? -1 : 1;
    return add_item(lexer, ITEM_NUMBER);
}

/* The bytes of a label, from the start of its word: n=, "n":, or n before a number. 0 if it is none. */
static size_t label_end(const Lexer *lexer, const char *word, size_t length) {
    Source *const source = source_of(lexer);
    const int after = source_peek(source, length);
    const size_t end = past_spaces(source, length + (after == '"' || after == '\''));
    const int sign = source_peek(source, end);
    if (sign == ':' || (sign == '=' && source_peek(source, end + 1) != '>'))
        return end + 1;
    ResultKind kind;
    bool wins;
    const bool is_outcome = find_outcome(word, length, &kind, &wins) &&
                            (lexer->line.count || tolower((unsigned char)*word) != 'n');
    const bool is_name = is_variable(word, length) || names_pile(word, length) || names_value(word) ||
                         is_among_words("case position ", word, length);
    const size_t hash = sign == '#';
    return after == ' ' && is_name && !is_outcome && is_digit(source_peek(source, end + hash)) ? end + hash
                                                                                               : 0;
}

/* Takes "wins" after "first player", and with it the move that takeaway adds. False if the word is no such
 * verb. */
static bool take_verb(Lexer *lexer, const char *word, size_t length) {
    Source *const source = source_of(lexer);
    TableItem *const player = last_item(lexer);
    ResultKind kind;
    bool wins;
    if (!player || player->result != RESULT_PLAYER || lexer->next.follows_mark ||
        !find_outcome(word, length, &kind, &wins) || kind != RESULT_VERB)
        return false;
    player->number = player->number == wins;
    source_skip_characters(source, length);
    const char *const rest = peek_line(source, 0, LONGEST_ERROR_CELL, &lexer->text->scanner.token);
    if (strncmp(rest, ": ", 2) == 0 &&
        is_among_words("take move split no ", rest + 2, word_length(rest + 2)) && strchr(rest + 2, ' '))
        skip_rest_of_line(source);
    return true;
}

/* As in "3 is a losing position". */
static bool is_filler(const Lexer *lexer, const char *word, size_t length) {
    const TableItem *const last = last_item(lexer);
    return last &&
           is_among_words(last->kind == ITEM_OUTCOME ? "player position " : "is a an the ", word, length);
}

static bool is_outcome_string(const char *word, size_t length) {
    return length >= SHORTEST_OUTCOME_STRING &&
           (strspn(word, "WLwl") == length || strspn(word, "PNpn") == length);
}

bool take_word(Lexer *lexer) {
    TableText *const text = lexer->text;
    Source *const source = source_of(lexer);
    TableItem *const item = &lexer->next;
    const size_t length = token_length(source);
    BUFFER(copy);
    const char *const word = peek_line(source, 0, length, &copy);
    if (take_verb(lexer, word, length))
        return source->fault.exit == EXIT_ANSWERED;
    const int after = source_peek(source, length);
    const bool is_name =
        is_text(word) && !item->label &&
        !is_error_cell(peek_line(source, 0, after == ':' ? LONGEST_ERROR_CELL : 0, &text->scanner.token),
                       false);
    const bool is_function = is_name && (after == '(' || after == '[');
    const size_t label = is_name && !is_function ? label_end(lexer, word, length) : 0;
    if (label || is_function) {
        *(label ? &item->label : &lexer->function) = add_word(text, word, length);
        lexer->in_quotes &= !label || after != '"';
        source_skip_characters(source, label ? label : length);
        return check_table_size(text, 0);
    }
    if (is_outcome_string(word, length))
        return take_string(lexer, length);
    source_skip_characters(source, length);
    if (is_filler(lexer, word, length))
        return true;
    bool wins;
    if (find_outcome(word, length, &item->result, &wins)) {
        item->number = wins;
        return add_item(lexer, ITEM_OUTCOME);
    }
    item->result = RESULT_NUMBER;
    item->word = add_word(text, word, length);
    return add_item(lexer, is_missing_value(word) ? ITEM_MISSING : ITEM_WORD);
}
