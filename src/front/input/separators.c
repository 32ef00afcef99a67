#include "front/input/separators.h"

enum { MOST_COMMAS = MOST_DIGITS / 3 };

/* Whether, past any spaces at `ahead`, a cell ends in a row that has columns. */
static bool ends_column(Scanner *scanner, size_t ahead) {
    Source *const source = &scanner->source;
    while (ahead < LONGEST_EXPRESSION && source_peek(source, ahead) == ' ')
        ahead++;
    const int byte = source_peek(source, ahead);
    if (scanner->has_columns)
        return byte == ';' || byte == '\t' || byte == '#' || byte == END_OF_INPUT || is_line_end(byte);
    return byte == ';' || (byte == '\t' && is_digit(source_peek(source, ahead + 1)));
}

/* The way out is an option, where there can be one. */
static bool refuse_with_way_out(Scanner *scanner, Place place, const char *cause, const char *by_option,
                                const char *by_typing) {
    return REFUSE(scanner, place, "%s; %s", cause, scanner->is_typed ? by_typing : by_option);
}

/* The digits that follow a comma at `ahead`, as far as `most`; 0 if no comma is there. */
static size_t digits_after_comma(Source *source, size_t ahead, size_t most) {
    return source_peek(source, ahead) == ',' ? digits_ahead(source, ahead + 1, most) : 0;
}

/* Whether a number such as 1,23457E+17 is ahead. Piles as people type them, as in 5,1e18 or 100,1E+18, have
 * few digits before an exponent, so a short form counts only as a spreadsheet would spell it. */
static bool at_rounded_number(Scanner *scanner, bool starts_cell) {
    Source *const source = &scanner->source;
    const size_t whole = digits_ahead(source, 0, 4);
    if (whole == 0 || whole > most_digits_before_comma(starts_cell))
        return false;
    const size_t decimals = digits_after_comma(source, whole, MOST_DECIMALS);
    const size_t end = whole + 1 + decimals;
    const int mark = decimals ? source_peek(source, end) : 0;
    if (mark != 'e' && mark != 'E')
        return false;
    const int after = source_peek(source, end + 1);
    const bool has_sign = after == '+' || after == '-';
    if (!is_digit(source_peek(source, end + 1 + has_sign)))
        return false;
    return decimals >= 3 || (whole == 1 && !scanner->in_brackets && (has_sign || mark == 'E'));
}

typedef struct {
    size_t commas;  /* 0 if the digits ahead are not grouped */
    bool is_likely; /* enough that they aren't read as piles unasked */
} Grouping;

/* Digits are grouped in threes, as in 1,234,567, or in the Indian way, in twos and a last three: 12,34,567.
 * The second is also an ordinary list of piles, unless a group starts with 0. */
static Grouping grouping_ahead(Source *source) {
    const size_t head = digits_ahead(source, 0, 4);
    if (head == 0 || head == 4)
        return (Grouping){0};
    const bool may_be_indian = head < 3 && source_peek(source, 0) != '0';
    size_t twos = 0;
    size_t threes = 0;
    bool has_zero = false;
    for (size_t ahead = head, digits;
         twos + threes < MOST_COMMAS && (digits = digits_after_comma(source, ahead, 4));
         ahead += 1 + digits) {
        if (digits == 2 && may_be_indian && !threes)
            twos++;
        else if (digits == 3 && !(twos && threes))
            threes++;
        else
            return (Grouping){0};
        has_zero = has_zero || source_peek(source, ahead + 1) == '0';
    }
    return threes ? (Grouping){twos + threes, !twos || has_zero} : (Grouping){0};
}

bool settle_commas(Scanner *scanner, bool is_quoted, size_t *count) {
    *count = 0;
    if (!is_quoted && scanner->commas == COMMAS_PILES)
        return true;
    const bool starts_cell = is_quoted || !(scanner->in_brackets || scanner->gap == GAP_ONE_COMMA);
    if (at_rounded_number(scanner, starts_cell))
        return REFUSE(scanner, scanner->place,
                      "a number in this form has probably been rounded, as spreadsheets do; write all of its "
                      "digits, or if this is two piles, put a space after the comma");
    if (!starts_cell)
        return true;
    const Grouping grouping = grouping_ahead(&scanner->source);
    if (grouping.commas == MOST_COMMAS)
        return refuse_with_way_out(scanner, scanner->place, "a number with commas has at most 10^8 digits",
                                   "for piles, give --commas piles",
                                   "for piles, put a space after each comma");
    const bool is_one_number = is_quoted || scanner->commas == COMMAS_THOUSANDS;
    if (is_one_number && grouping.commas && source_peek(&scanner->source, 0) == '0')
        return REFUSE(scanner, scanner->place,
                      "no thousands start with 0, so this comma looks decimal; a pile is a whole number");
    *count = is_one_number ? grouping.commas : 0;
    return *count || !grouping.is_likely ||
           refuse_with_way_out(scanner, scanner->place,
                               "these commas could group thousands or separate piles",
                               "say which, with --commas thousands or --commas piles",
                               "remove them, or put a space after each");
}

bool check_comma_after(Scanner *scanner) {
    Source *const source = &scanner->source;
    if (scanner->commas == COMMAS_PILES || scanner->in_brackets || scanner->gap == GAP_ONE_COMMA)
        return true;
    const size_t decimals = digits_after_comma(source, 0, MOST_DECIMALS);
    return !decimals || !ends_column(scanner, 1 + decimals) ||
           refuse_with_way_out(
               scanner, scanner->place,
               "in a row that ';' or tabs divide, this comma could be decimal, or separate piles",
               "for piles, give --commas piles", "for piles, put a space after it");
}

static bool at_group(Source *source, size_t ahead) {
    return source_peek(source, ahead) == ' ' && digits_ahead(source, ahead + 1, 4) == 3;
}

static Place place_ahead(const Source *source, size_t ahead) {
    const Place place = source_place(source);
    return (Place){place.line, place.column + ahead};
}

bool check_space_after(Scanner *scanner, size_t length) {
    Source *const source = &scanner->source;
    if (source_peek(source, 0) != ' ')
        return true;
    const bool doubts = !scanner->trusts_spaces;
    size_t last_space = 0;
    while (last_space < LONGEST_EXPRESSION && source_peek(source, last_space + 1) == ' ')
        last_space++;
    if (doubts && source_peek(source, last_space + 1) == '+')
        return refuse_with_way_out(scanner, place_ahead(source, last_space + 1),
                                   "this could be a pile or part of a sum",
                                   scanner->layout ? "remove the space or the sign"
                                                   : "write an expression without spaces, or give a --layout",
                                   "write an expression without spaces");
    const bool is_head = !last_space && may_head_thousands(length, scanner->gap);
    size_t ahead = last_space;
    for (size_t groups = is_head ? MOST_GROUPS : 1; groups-- && at_group(source, ahead); ahead += 4)
        if (doubts && source_peek(source, ahead + 1) == '0')
            return refuse_with_way_out(
                scanner, place_ahead(source, ahead + 1), "this could be a pile or a group of thousands",
                scanner->layout ? "remove the space or the leading zero"
                                : "remove the space or the leading zero, or give a --layout",
                "remove the space or the leading zero");
    return !ahead || !is_head || scanner->in_brackets ||
           !(ends_column(scanner, ahead) || (scanner->marks.last && scanner->layout->skips)) ||
           REFUSE(scanner, place_ahead(source, 1),
                  "in a row of cells, this space could group thousands, or separate piles; remove it, or put "
                  "the separator in its place");
}
