#include "front/input/words.h"

#include <ctype.h>
#include <strings.h>

#include "front/input/cell.h"
#include "front/input/row.h"
#include "front/output/escape.h"

enum { LONGEST_FUNCTION_NAME = 32 };

/* Past ASCII, anything but Unicode's blocks of punctuation and symbols, and the digits of other scripts. */
static bool is_letter(uint32_t character) {
    static const uint32_t others[][2] = {
        {0x80, 0xBF},     {0xD7, 0xD7},     {0xF7, 0xF7},      {0x2B0, 0x36F},   {0x660, 0x66C},
        {0x6F0, 0x6F9},   {0xE50, 0xE59},   {0xED0, 0xED9},    {0xF20, 0xF29},   {0x1040, 0x1049},
        {0x17E0, 0x17E9}, {0x2000, 0x2BFF}, {0x2E00, 0x2E7F},  {0x3000, 0x303F}, {0xFE00, 0xFE6F},
        {0xFEFF, 0xFF20}, {0xFFE0, 0xFFFF}, {0x1D7CE, 0x1D7FF}};
    if (character < 0x80)
        return isalpha((int)character);
    bool letter =
        !(character >= 0x900 && character < 0xE00 && character % 0x80 >= 0x66 && character % 0x80 <= 0x6F);
    for (size_t i = 0; letter && i < sizeof others / sizeof *others; i++)
        letter = character < others[i][0] || character > others[i][1];
    return letter;
}

size_t blank_length(Source *source, size_t ahead) {
    uint32_t character;
    const size_t length = source_peek_character(source, ahead, &character);
    if (character == '"' && source_peek(source, ahead + 1) == '"')
        return source_peek(source, ahead + 2) == '"' ? 0 : 2;
    return character == '\f' || character == '\v' || character == 0xFEFF || character == 0x3000 ||
                   is_narrow_space(character)
               ? length
               : 0;
}

bool at_word(Source *source, size_t ahead) {
    uint32_t character;
    const size_t length = source_peek_character(source, ahead, &character);
    if (length && closing_quote(character))
        source_peek_character(source, ahead += length, &character);
    if (!is_letter(character))
        return false;
    for (const size_t end = ahead + LONGEST_FUNCTION_NAME;
         ahead < end && isalpha(source_peek(source, ahead));)
        ahead++;
    return source_peek(source, ahead) != '(';
}

bool skip_rest_of_line(Source *source) {
    for (int byte; (byte = source_peek(source, 0)) != END_OF_INPUT && !is_line_end(byte); source->next++)
        if (byte == '\0')
            return refuse_nul(source);
    return true;
}

/* The cell is `offset` bytes into the line that was peeked. */
static bool refuse_cell(Scanner *scanner, size_t offset, const char *kind) {
    source_skip_characters(&scanner->source, offset);
    return REFUSE_HERE(scanner,
                       "this is %s, where a number should be; fill it in, or start the line with '# '", kind);
}

static const char error_cell[] = "a spreadsheet's error cell";

bool skip_comment(Scanner *scanner, bool follows_separator) {
    const char *const line = peek_line(&scanner->source, 0, LONGEST_ERROR_CELL, &scanner->token);
    const size_t quotes = *line != '#';
    if (is_error_cell(line + quotes, follows_separator))
        return refuse_cell(scanner, quotes, error_cell);
    return quotes ? REFUSE_HERE(scanner, "quotes hold one number, and no comment")
                  : skip_rest_of_line(&scanner->source);
}

bool at_hash_among_cells(Scanner *scanner) {
    const char *const line = peek_line(&scanner->source, 0, JUDGED_BYTES, &scanner->token);
    return line[1] != ' ' && row_separator(line, 0) != ' ';
}

/* "#1" and "#N/A" are cells, as is whatever follows a mark. So is "#a" in a row of cells, or after one. */
bool at_skipped_hash(Scanner *scanner) {
    const char *const line = peek_line(&scanner->source, 0, LONGEST_ERROR_CELL, &scanner->token);
    if (scanner->marks.last && (scanner->marks.last != '\t' || scanner->gap != GAP_LINE))
        return true;
    if (is_digit(line[1]) || is_error_cell(line, false))
        return true;
    return scanner->gap == GAP_LINE ? at_hash_among_cells(scanner) : line[1] && line[1] != ' ';
}

/* What a line or a cell holds before its comment. A cell counts as text if any word in it is text. So "None
 * of the 3" is text, and has neither a missing value nor a number. */
typedef struct {
    const char *error, *missing; /* the first of each, or NULL */
    bool has_number, has_text;
} Contents;

bool is_text(const char *word) {
    uint32_t character;
    if (!decode_utf8(word, &character))
        character = (unsigned char)*word;
    return is_letter(character) && word[word_length(word)] != '(';
}

/* Of the cell at `*at`, which is left at its end. */
static Contents cell_contents(const char **at) {
    Contents cell = {0};
    for (size_t length; **at && !strchr(",;\t", **at); *at += length + !length) {
        length = word_length(*at);
        if (!length)
            continue;
        if (is_error_cell(*at, false))
            return (Contents){.error = *at};
        if (is_missing_value(*at))
            cell.missing = cell.missing ? cell.missing : *at;
        else if (is_text(*at))
            cell.has_text = true;
        else if (**at != '#')
            cell.has_number = true;
        if (memchr(*at, '#', length))
            length = strlen(*at);
    }
    return cell.has_text ? (Contents){.has_text = true} : cell;
}

static Contents contents_of(const char *line) {
    Contents all = {0};
    for (const char *at = line; *at && !all.error; at += *at != '\0') {
        const Contents cell = cell_contents(&at);
        all = (Contents){cell.error, all.missing ? all.missing : cell.missing,
                         all.has_number || cell.has_number, all.has_text || cell.has_text};
    }
    return all;
}

static size_t name_length(const char *text) {
    size_t length = 0;
    while (isalnum((unsigned char)text[length]) || text[length] == '_' || (unsigned char)text[length] >= 0x80)
        length++;
    return length;
}

bool names_pile(const char *name, size_t length) {
    return is_among_words("n pile piles heap heaps stones ", name, length);
}

size_t label_length(Scanner *scanner, size_t ahead) {
    if (scanner->gap != GAP_LINE || scanner->in_brackets || scanner->expected != EXPECT_PILE ||
        !at_word(&scanner->source, ahead))
        return 0;
    const char *const line = peek_line(&scanner->source, ahead, JUDGED_BYTES, &scanner->token);
    const size_t name = name_length(line);
    size_t end = name + strspn(line + name, " \t");
    if ((line[end] != '=' && line[end] != ':') || line[end + 1] == '=')
        return 0;
    end += 1 + strspn(line + end + 1, " \t");
    const bool is_label = line[end] && (line[end] != '#' || is_error_cell(line + end, false)) &&
                          !contents_of(line + end).has_text &&
                          (names_pile(line, name) || (at_list(&scanner->source, ahead + end) &&
                                                      !is_among_words("moves rule ", line, name)));
    return is_label ? end : 0;
}

bool skip_label(Scanner *scanner) {
    const size_t length = label_length(scanner, 0);
    source_skip_characters(&scanner->source, length);
    scanner->has_read_number = true; /* what follows is no title, whatever it is */
    return length > 0;
}

bool check_for_lost_numbers(Scanner *scanner, const char *line) {
    const Contents contents = contents_of(line);
    if (contents.error)
        return refuse_cell(scanner, (size_t)(contents.error - line), error_cell);
    return !contents.missing || (!contents.has_number && contents.has_text) ||
           refuse_cell(scanner, (size_t)(contents.missing - line), "a missing value");
}
