/* One number. Plain digits go straight from the read buffer to the position; anything else is gathered first.
 */
#include "cli/input/scanner.h"

enum { LONGEST_EXPRESSION = 1 << 20, MAX_DIGITS = 100000000, WORD_DIGITS = 18 };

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

static bool refuse(Scanner *scanner, Place place, const char *cause) {
    return source_fail(&scanner->source, EXIT_BAD_INPUT, place, "%s", cause);
}

bool scanner_check(Scanner *scanner, takeaway_status status, const takeaway_context *context, Place place) {
    return status == TAKEAWAY_OK ||
           source_fail(&scanner->source, exit_for(status), place, "%s", takeaway_error(context, NULL));
}

static size_t digits_ahead(Source *source, size_t ahead, size_t most) {
    size_t count = 0;
    while (count < most && is_digit(source_peek(source, ahead + count)))
        count++;
    return count;
}

/* The number of commas, if what follows is one to three digits and then only commas and threes; else 0. */
static size_t commas_of_thousands(Source *source) {
    size_t ahead = digits_ahead(source, 0, 4);
    size_t commas = 0;
    if (ahead == 0 || ahead == 4)
        return 0;
    for (size_t digits; commas < MAX_DIGITS / 3 && source_peek(source, ahead) == ',' &&
                        (digits = digits_ahead(source, ahead + 1, 4));
         ahead += 4, commas++)
        if (digits != 3)
            return 0;
    return commas < MAX_DIGITS / 3 ? commas : SIZE_MAX;
}

static bool settle_commas(Number *number) {
    Scanner *const scanner = number->scanner;
    if (!number->quote &&
        (scanner->in_brackets || scanner->commas == COMMAS_PILES || scanner->gap == GAP_ONE_COMMA))
        return true;
    number->commas = commas_of_thousands(&scanner->source);
    if (number->commas == SIZE_MAX)
        return refuse(scanner, scanner->place,
                      "a number with commas has at most 10^8 digits; for piles, give --commas piles");
    return !number->commas || number->quote || scanner->commas == COMMAS_THOUSANDS ||
           refuse(scanner, scanner->place,
                  "these commas could group thousands or separate piles; say which, with --commas "
                  "thousands or --commas piles");
}

static bool feed(Number *number, const char *bytes, size_t length, size_t *used) {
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
        if (!feed(number, token->bytes, token->length, &count))
            return false;
        token->length = 0;
    }
    if (number->is_streaming && number->is_plain) {
        if (!feed(number, source_bytes(source), source_available(source), &count))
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
    if (character == '\\' && is_line_end(source_peek(source, 1))) {
        source->next++;
        source_skip_line_end(source);
        if (source->after_return && source_peek(source, 0) == '\n')
            source_skip_line_end(source);
        return true;
    }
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
    return (character == ',' && !number->depth) || (character && character == number->quote) ||
           is_narrow_space(character) || character == 0x3000 ||
           (character && character < 0x80 && strchr(" \t\r\n\f\v;#[]{}", (int)character));
}

static bool gather(Number *number) {
    Scanner *const scanner = number->scanner;
    Source *const source = &scanner->source;
    for (int byte; (byte = source_peek(source, 0)) != END_OF_INPUT && source->fault.exit == EXIT_ANSWERED;) {
        if (scanner->token.length > (number->is_plain ? MAX_DIGITS : LONGEST_EXPRESSION))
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
            return refuse(scanner, source_place(source),
                          "a NUL byte; is this UTF-16 without a byte-order mark?");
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
    if (scanner->token.length > (number->is_plain ? MAX_DIGITS : LONGEST_EXPRESSION))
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

/* Where spaces alone separate, "1 000" and "10^150 +7" may each be one pile. */
static bool check_spacing(Scanner *scanner) {
    Source *const source = &scanner->source;
    if (scanner->has_layout || scanner->gap != GAP_SPACES)
        return true;
    if (source_peek(source, 0) == '+')
        return refuse(
            scanner, scanner->place,
            "this could be a pile or part of a sum; write an expression without spaces, or give a --layout");
    return source_peek(source, 0) != '0' || digits_ahead(source, 0, 4) != 3 ||
           refuse(scanner, scanner->place,
                  "this could be a pile or a group of thousands; remove the space or the leading zero, or "
                  "give a --layout");
}

static bool read_token(Number *number) {
    Scanner *const scanner = number->scanner;
    Source *const source = &scanner->source;
    uint32_t character;
    scanner->token.length = 0;
    if (!check_spacing(scanner))
        return false;
    const size_t length = source_peek_character(source, 0, &character);
    number->quote = length ? closing_quote(character) : 0;
    if (number->quote) {
        source_skip(source, length);
        skip_spaces(source);
    }
    if (source_peek(source, 0) == '+' && is_digit(source_peek(source, 1)))
        source->next++;
    scanner->place = source_place(source);
    const bool read = settle_commas(number) && gather(number) && (!number->quote || close_quote(number));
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
static bool is_no_arithmetic(Scanner *scanner) {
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
    const char *const cause = takeaway_error(scanner->evaluator, &offset);
    const Place place = {scanner->place.line, scanner->place.column + (offset == SIZE_MAX ? 0 : offset)};
    if (status == TAKEAWAY_BAD_INPUT && offset == scanner->token.length &&
        source_peek(&scanner->source, 0) == ' ')
        return refuse(
            scanner, place,
            "a space ends a number, and this one is unfinished; write an expression without spaces");
    if (status != TAKEAWAY_OK)
        return source_fail(&scanner->source, exit_for(status), place, "%s", cause);
    if (is_no_arithmetic(scanner))
        return refuse(scanner, scanner->place,
                      "this looks like a fraction or a date; if it is arithmetic, put it in parentheses");
    return mpz_sgn(value) >= 0 ||
           refuse(scanner, scanner->place, "a negative number can't be a pile, a count or a parameter");
}

/* Whether the `count` digits in the buffer are a whole number, and in no doubt. */
static bool is_clean(const Scanner *scanner, size_t count) {
    if (count == 0 || count == source_available(&scanner->source))
        return false;
    const char *const digits = source_bytes(&scanner->source);
    const char after = digits[count];
    const bool separated =
        after == '\n' || after == ' ' || after == '\r' || after == '\t' || after == ';' ||
        (after == ',' && (count > 3 || scanner->in_brackets || scanner->gap == GAP_ONE_COMMA));
    return separated && (count != 3 || digits[0] != '0');
}

static bool take_clean(Scanner *scanner, size_t count) {
    scanner->source.next += count;
    scanner->gap = GAP_NONE;
    return true;
}

/* Takes a clean numeral that fits a word, if there is one. */
static bool take_word(Scanner *scanner, uint64_t *word) {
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

bool scan_skipped(Scanner *scanner, bool *is_zero) {
    const bool read = read_token(&(Number){.scanner = scanner, .is_plain = true});
    *is_zero = strspn(buffer_text(&scanner->token), "0") == scanner->token.length;
    return read;
}

static bool add_expression(Number *number) {
    Scanner *const scanner = number->scanner;
    mpz_t value;
    mpz_init(value);
    const bool added = evaluate_token(scanner, value) &&
                       scanner_check(scanner, takeaway_position_add(number->position, value),
                                     scanner->context, scanner->place);
    number->is_zero = mpz_sgn(value) == 0;
    mpz_clear(value);
    return added;
}

static bool end_pile(const Number *number) {
    Scanner *const scanner = number->scanner;
    return scanner_check(scanner, takeaway_position_end_pile(number->position), scanner->context,
                         scanner->place);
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
                   : refuse(number->scanner, number->scanner->place,
                            "after so many digits the number must end: an expression has at most 2^20 "
                            "characters");
    return number->is_plain && token->length ? feed(number, rest, token->length, &used) && end_pile(number)
                                             : add_expression(number);
}

bool scan_pile(Scanner *scanner, takeaway_position *position, bool *is_zero) {
    uint64_t word;
    if (take_word(scanner, &word)) {
        mp_limb_t limb = word;
        const mpz_t pile = MPZ_ROINIT_N(&limb, word != 0);
        *is_zero = word == 0;
        return scanner_check(scanner, takeaway_position_add(position, pile), scanner->context,
                             scanner->place);
    }
    Number number = {.scanner = scanner, .position = position, .is_plain = true, .is_zero = true};
    const size_t available = source_available(&scanner->source);
    size_t count;
    if (!feed(&number, source_bytes(&scanner->source), available < READ_SIZE ? available : READ_SIZE, &count))
        return false;
    const bool taken =
        is_clean(scanner, count) ? take_clean(scanner, count) && end_pile(&number) : gather_pile(&number);
    *is_zero = number.is_zero;
    return taken;
}
