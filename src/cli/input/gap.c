/* What lies between numbers. */
#include <ctype.h>

#include "cli/input/scanner.h"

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

static bool at_title(Source *source) {
    uint32_t character;
    size_t ahead = source_peek_character(source, 0, &character);
    if (ahead && closing_quote(character))
        source_peek_character(source, ahead, &character);
    else
        ahead = 0;
    if (!is_letter(character))
        return false;
    while (ahead < LONGEST_FUNCTION_NAME && isalpha(source_peek(source, ahead)))
        ahead++;
    return source_peek(source, ahead) != '(';
}

static bool skip_rest_of_line(Source *source) {
    for (int byte; (byte = source_peek(source, 0)) != END_OF_INPUT && !is_line_end(byte); source->next++)
        if (byte == '\0')
            return source_fail(source, EXIT_BAD_INPUT, source_place(source),
                               "a NUL byte; is this UTF-16 without a byte-order mark?");
    return true;
}

/* A line is one position, so it holds one list at most. */
static bool take_bracket(Scanner *scanner, bool opens) {
    Source *const source = &scanner->source;
    if (!scanner->has_layout &&
        (opens ? scanner->line_has_brackets || scanner->gap != GAP_LINE : !scanner->in_brackets))
        return source_fail(source, EXIT_BAD_INPUT, source_place(source),
                           opens ? "a line is one position, and so one list" : "this bracket closes nothing");
    scanner->in_brackets = opens;
    scanner->line_has_brackets = true;
    source_skip(source, 1);
    return true;
}

/* The length of a separator that is neither a space nor a comma; or 0. */
static size_t other_separator(Source *source) {
    uint32_t character;
    const size_t length = source_peek_character(source, 0, &character);
    if (character == '"' && source_peek(source, 1) == '"')
        return 2; /* an empty field */
    return character == '\t' || character == ';' || character == '\f' || character == '\v' ||
                   character == 0xFEFF || character == 0x3000 || is_narrow_space(character)
               ? length
               : 0;
}

static void widen_gap(Scanner *scanner, Gap by) {
    if (scanner->gap == GAP_NONE || (scanner->gap == GAP_SPACES && by == GAP_SPACES))
        scanner->gap = by;
    else if (scanner->gap != GAP_LINE)
        scanner->gap = GAP_OTHER;
}

static Next end_line(Scanner *scanner, Place place, Next next) {
    if (scanner->in_brackets && !scanner->has_layout)
        source_fail(&scanner->source, EXIT_BAD_INPUT, place, "the bracket isn't closed on its line");
    if (next == NEXT_INPUT_END && scanner->title_lines && !scanner->has_read_number)
        source_fail(&scanner->source, EXIT_BAD_INPUT, (Place){1, 1},
                    "there is only a title here, and no pile");
    scanner->gap = GAP_LINE;
    return scanner->source.fault.exit == EXIT_ANSWERED ? next : NEXT_FAULT;
}

static Next start_number(Scanner *scanner) {
    scanner->place = source_place(&scanner->source);
    if (scanner->line_has_brackets && !scanner->in_brackets && !scanner->has_layout) {
        source_fail(&scanner->source, EXIT_BAD_INPUT, scanner->place,
                    "the list has ended, but its line goes on");
        return NEXT_FAULT;
    }
    scanner->has_read_number = true;
    return NEXT_NUMBER;
}

Next scan_gap(Scanner *scanner) {
    Source *const source = &scanner->source;
    for (bool going = true; going;) {
        const int byte = source_peek(source, 0);
        size_t length;
        if (is_digit(byte))
            return start_number(scanner);
        if (byte == END_OF_INPUT)
            return end_line(scanner, source_place(source), NEXT_INPUT_END);
        if (is_line_end(byte)) {
            const Place place = source_place(source);
            if (source_skip_line_end(source))
                return end_line(scanner, place, NEXT_LINE_END);
        } else if (byte == ' ' || byte == ',') {
            widen_gap(scanner, byte == ' ' ? GAP_SPACES : GAP_ONE_COMMA);
            source->next++;
        } else if (byte == '[' || byte == ']' || byte == '{' || byte == '}') {
            going = take_bracket(scanner, byte == '[' || byte == '{');
            widen_gap(scanner, GAP_OTHER);
        } else if ((length = other_separator(source))) {
            widen_gap(scanner, GAP_OTHER);
            source_skip(source, length);
        } else if (byte == '#' || (!scanner->has_read_number && !scanner->in_brackets && at_title(source))) {
            scanner->title_lines += byte != '#';
            going = skip_rest_of_line(source);
        } else {
            return start_number(scanner);
        }
    }
    return NEXT_FAULT;
}
