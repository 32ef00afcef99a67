#include "front/input/token.h"

#include "front/input/commas.h"
#include "front/input/spaces.h"

bool feed_digits(Number *number, const char *bytes, size_t length, size_t *used) {
    Scanner *const scanner = number->scanner;
    if (!scanner_check(scanner, takeaway_position_feed(number->position, bytes, length, used),
                       scanner->context, scanner->place))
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
        return refuse(
            number->scanner, source_place(source),
            "a no-break or thin space may only group digits in threes; put a plain space between piles");
    number->commas -= character == ',';
    source_skip(source, length);
    return true;
}

static bool ends_number(const Number *number, uint32_t character) {
    const bool ends_item = character == ',' || (character == ')' && number->scanner->in_tuple);
    return (ends_item && !number->depth) || (character && character == number->quote) ||
           is_narrow_space(character) || character == 0x3000 ||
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
        return refuse(scanner, scanner->place,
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
        return refuse(number->scanner, source_place(source),
                      "expected the closing quote; quotes hold one number");
    source_skip(source, length);
    number->quote = 0;
    return source_peek(source, 0) == END_OF_INPUT ||
           (source_peek_character(source, 0, &character) && ends_number(number, character)) ||
           refuse(number->scanner, source_place(source), "expected a separator after the quoted number");
}

bool read_token(Number *number) {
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
