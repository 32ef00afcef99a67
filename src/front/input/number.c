/* One number. Plain digits go straight from the read buffer to the position; anything else is
 * gathered first. */
#include "front/input/cell.h"
#include "front/input/separators.h"

enum { WORD_DIGITS = 18 };

/* A number whose text is being gathered, past its quotes, grouping marks and line wraps. */
typedef struct {
    Scanner *scanner;
    takeaway_position *position; /* NULL for a number that isn't a pile */
    uint32_t quote;              /* the mark that will close it, or 0 */
    size_t commas;               /* of thousands, still to come */
    unsigned depth;              /* of parentheses */
    bool is_plain;               /* only digits so far */
    bool is_streaming;           /* those were too many to gather, and have been fed to the position */
    bool is_zero, after_digit;
} Number;

/* Gives the position the digits with which the bytes start. */
static bool feed_digits(Number *number, const char *bytes, size_t length, size_t *used) {
    if (!scanner_check(number->scanner, takeaway_position_feed(number->position, bytes, length, used)))
        return false;
    for (size_t i = 0; number->is_zero && i < *used; i++)
        number->is_zero = bytes[i] == '0';
    return true;
}

static bool take_digits(Number *number) {
    Source *const source = &number->scanner->source;
    Buffer *const token = &number->scanner->token;
    size_t count = 0;
    number->after_digit = true;
    if (number->position && number->is_plain && !number->is_streaming && token->length > LONGEST_EXPRESSION) {
        number->is_streaming = true;
        if (!feed_digits(number, token->bytes, token->length, &count))
            return false;
        token->length = 0;
    }
    if (number->is_streaming && number->is_plain) {
        if (!feed_digits(number, source_bytes(source), source_available(source), &count))
            return false;
    } else {
        while (count < source_available(source) && is_digit(source_bytes(source)[count]))
            count++;
        put_bytes(token, source_bytes(source), count);
    }
    source->next += count;
    return true;
}

/* Steps over a mark that groups digits or wraps the line, if there is one. */
static bool skip_filler(Number *number, uint32_t character, size_t length) {
    Source *const source = &number->scanner->source;
    if (source_skip_wrap(source))
        return true;
    const bool may_group = character == '_' || character == '\'' || character == 0x2019 ||
                           (character == ',' && number->commas) || is_narrow_space(character);
    if (!may_group || !length || !number->after_digit || !is_digit(source_peek(source, length)))
        return false;
    if (is_narrow_space(character) && digits_ahead(source, length, 4) != 3)
        return REFUSE_HERE(
            number->scanner,
            "a no-break or thin space may only group digits in threes; put a plain space between piles");
    number->commas -= character == ',';
    source_skip(source, length);
    return true;
}

static bool ends_number(const Number *number, uint32_t character) {
    const bool ends_item = character == ',' || (character == ')' && number->scanner->in_tuple);
    const char *const stops = number->scanner->stops;
    return (stops && character && character < 0x80 && strchr(stops, (int)character)) ||
           (stops && character == RIGHT_ARROW) || (ends_item && !number->depth) ||
           (character && character == number->quote) || is_narrow_space(character) || character == 0x3000 ||
           (character && character < 0x80 && strchr(" \t\r\n\f\v;#[]{}", (int)character));
}

static bool gather(Number *number) {
    Scanner *const scanner = number->scanner;
    Source *const source = &scanner->source;
    for (int byte; (byte = source_peek(source, 0)) != END_OF_INPUT && source->fault.exit == EXIT_ANSWERED;) {
        if (scanner->token.length > (number->is_plain ? MOST_DIGITS : LONGEST_EXPRESSION))
            break;
        if (is_digit(byte)) {
            take_digits(number);
            continue;
        }
        uint32_t character;
        const size_t length = source_peek_character(source, 0, &character);
        if (skip_filler(number, character, length))
            continue;
        if (length && ends_number(number, character))
            break;
        if (byte == '\0')
            return refuse_nul(source);
        if (character == 0x2212 ||
            (character >= 0x2010 && character <= 0x2015)) /* a minus sign, or a dash for one */
            put_char(&scanner->token, '-');
        else
            put_bytes(&scanner->token, source_bytes(source), length ? length : 1);
        number->depth += byte == '(';
        number->depth -= byte == ')' && number->depth;
        number->is_plain = number->after_digit = false;
        source_skip(source, length ? length : 1);
    }
    if (scanner->token.length > (number->is_plain ? MOST_DIGITS : LONGEST_EXPRESSION))
        return REFUSE(scanner, scanner->place,
                      number->is_plain ? "this number has more than 10^8 digits, which is the limit"
                                       : "an expression in the input has at most 2^20 characters");
    return source->fault.exit == EXIT_ANSWERED;
}

static void skip_spaces(Source *source) {
    while (source_peek(source, 0) == ' ')
        source->next++;
}

static bool close_quote(Number *number) {
    Source *const source = &number->scanner->source;
    uint32_t character;
    skip_spaces(source);
    const size_t length = source_peek_character(source, 0, &character);
    if (!length || character != number->quote)
        return REFUSE_HERE(number->scanner, "expected the closing quote; quotes hold one number");
    source_skip(source, length);
    number->quote = 0;
    return source_peek(source, 0) == END_OF_INPUT ||
           (source_peek_character(source, 0, &character) && ends_number(number, character)) ||
           REFUSE_HERE(number->scanner, "expected a separator after the quoted number");
}

/* Leaves the text in the scanner's token; but digits past the length of any expression go to the position. */
static bool read_token(Number *number) {
    Scanner *const scanner = number->scanner;
    Source *const source = &scanner->source;
    uint32_t character;
    scanner->token.length = 0;
    const size_t length = source_peek_character(source, 0, &character);
    number->quote = length ? closing_quote(character) : 0;
    if (number->quote) {
        source_skip(source, length);
        skip_spaces(source);
    }
    if (source_peek(source, 0) == '+' && is_digit(source_peek(source, 1)))
        source->next++;
    scanner->place = source_place(source);
    const bool read =
        settle_commas(scanner, number->quote != 0, &number->commas) && gather(number) &&
        (number->quote
             ? close_quote(number)
             : check_comma_after(scanner) &&
                   check_space_after(scanner, number->is_streaming ? SIZE_MAX : scanner->token.length));
    scanner->gap = GAP_NONE;
    return read && source->fault.exit == EXIT_ANSWERED;
}

/* Whether the text is digits wherever the shape has a 0, and the shape's own characters elsewhere. */
static bool has_shape(const char *text, const char *shape) {
    for (; *shape; shape++) {
        const size_t length = *shape == '0' ? strspn(text, "0123456789") : *text == *shape;
        if (!length)
            return false;
        text += length;
    }
    return !*text;
}

/* In a file these are more likely a fraction or a date than arithmetic. A quotient that is exact reads the
 * same either way. */
static bool is_fraction_or_date(Scanner *scanner) {
    char *const text = scanner->token.bytes;
    if (has_shape(text, "0-0-0") || has_shape(text, "0/0/0"))
        return true;
    if (!has_shape(text, "0/0"))
        return false;
    mpq_t fraction;
    mpq_init(fraction);
    mpq_set_str(fraction, text, 10);
    const bool is_inexact =
        mpz_sgn(mpq_denref(fraction)) && !mpz_divisible_p(mpq_numref(fraction), mpq_denref(fraction));
    mpq_clear(fraction);
    return is_inexact;
}

static bool evaluate_token(Scanner *scanner, mpz_ptr value) {
    const takeaway_status status = takeaway_evaluate(scanner->evaluator, buffer_text(&scanner->token), value);
    size_t offset;
    takeaway_error(scanner->evaluator, &offset);
    const Place place = {scanner->place.line, scanner->place.column + (offset == SIZE_MAX ? 0 : offset)};
    if (status == TAKEAWAY_BAD_INPUT && offset == scanner->token.length &&
        source_peek(&scanner->source, 0) == ' ')
        return REFUSE(
            scanner, place,
            "a space ends a number, and this one is unfinished; write an expression without spaces");
    if (status == TAKEAWAY_BAD_INPUT && is_missing_value(scanner->token.bytes))
        return REFUSE(scanner, scanner->place,
                      "this is a missing value, where a number should be; fill it in");
    if (!source_check(&scanner->source, status, scanner->evaluator, place))
        return false;
    if (is_fraction_or_date(scanner))
        return REFUSE(scanner, scanner->place,
                      "this looks like a fraction or a date; if it is arithmetic, put it in parentheses");
    return mpz_sgn(value) >= 0 ||
           REFUSE(scanner, scanner->place, "a negative number can't be a pile, a count or a parameter");
}

/* Whether the `count` digits in the buffer are a whole number, and in no doubt. */
static inline bool is_clean(const Scanner *scanner, size_t count) {
    if (count == 0 || count == source_available(&scanner->source))
        return false;
    const char *const digits = source_bytes(&scanner->source);
    const char *const after = digits + count;
    if (*after == '\n' || *after == '\r' || *after == '\t' || *after == ';')
        return true;
    const char *const end = digits + source_available(&scanner->source);
    return *after == ' '
               ? space_separates(after, end, count, scanner->has_columns || scanner->marks.last, scanner->gap)
               : *after == ',' && comma_separates(after, end, count, scanner->in_brackets, scanner->gap) &&
                     !may_be_decimal(after, end, scanner->has_columns, scanner->gap);
}

static bool take_clean(Scanner *scanner, size_t count) {
    scanner->source.next += count;
    scanner->gap = GAP_NONE;
    return true;
}

/* Takes a clean numeral that fits a word, if there is one. */
static inline bool take_word(Scanner *scanner, uint64_t *word) {
    const char *const digits = source_bytes(&scanner->source);
    const size_t available = source_available(&scanner->source);
    size_t count = 0;
    for (*word = 0; count < WORD_DIGITS && count < available && is_digit(digits[count]); count++)
        *word = 10 * *word + (uint64_t)(digits[count] - '0');
    return is_clean(scanner, count) && take_clean(scanner, count);
}

bool scan_number(Scanner *scanner, mpz_ptr number) {
    uint64_t word;
    if (!take_word(scanner, &word))
        return read_token(&(Number){.scanner = scanner, .is_plain = true}) && evaluate_token(scanner, number);
    mpz_set_ui(number, word);
    return true;
}

static bool add_expression(Number *number) {
    Scanner *const scanner = number->scanner;
    BIG_NUMBER(value);
    const bool added = evaluate_token(scanner, value) &&
                       scanner_check(scanner, takeaway_position_add(number->position, value));
    number->is_zero = mpz_sgn(value) == 0;
    return added;
}

static bool end_pile(const Number *number) {
    return scanner_check(number->scanner, takeaway_position_end_pile(number->position));
}

static bool gather_pile(Number *number) {
    Buffer *const token = &number->scanner->token;
    size_t used;
    takeaway_position_drop_pile(number->position);
    number->is_zero = true;
    if (!read_token(number))
        return false;
    const char *const rest = buffer_text(token);
    if (number->is_streaming)
        return !*rest || (rest[0] == '.' && rest[1] && !rest[1 + strspn(rest + 1, "0")])
                   ? end_pile(number)
                   : REFUSE(number->scanner, number->scanner->place,
                            "after so many digits the number must end: an expression has at most 2^20 "
                            "characters");
    return number->is_plain && token->length
               ? feed_digits(number, rest, token->length, &used) && end_pile(number)
               : add_expression(number);
}

bool scan_pile(Scanner *scanner, takeaway_position *position, bool *is_zero) {
    uint64_t word;
    if (take_word(scanner, &word)) {
        mp_limb_t limb = word;
        const mpz_t pile = MPZ_ROINIT_N(&limb, word != 0);
        *is_zero = word == 0;
        return scanner_check(scanner, takeaway_position_add(position, pile));
    }
    Number number = {.scanner = scanner, .position = position, .is_plain = true, .is_zero = true};
    const size_t available = source_available(&scanner->source);
    size_t count;
    if (!feed_digits(&number, source_bytes(&scanner->source), available < READ_SIZE ? available : READ_SIZE,
                     &count))
        return false;
    const bool taken =
        is_clean(scanner, count) ? take_clean(scanner, count) && end_pile(&number) : gather_pile(&number);
    *is_zero = number.is_zero;
    return taken;
}
