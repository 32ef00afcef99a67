/* One number. Plain digits go straight from the read buffer to the position; anything else is
 * gathered first. */
#include "front/input/cell.h"
#include "front/input/commas.h"
#include "front/input/spaces.h"
#include "front/input/token.h"

enum { WORD_DIGITS = 18 };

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
    takeaway_error(scanner->evaluator, &offset);
    const Place place = {scanner->place.line, scanner->place.column + (offset == SIZE_MAX ? 0 : offset)};
    if (status == TAKEAWAY_BAD_INPUT && offset == scanner->token.length &&
        source_peek(&scanner->source, 0) == ' ')
        return refuse(
            scanner, place,
            "a space ends a number, and this one is unfinished; write an expression without spaces");
    if (status == TAKEAWAY_BAD_INPUT && is_missing_value(scanner->token.bytes))
        return refuse(scanner, scanner->place,
                      "this is a missing value, where a number should be; fill it in");
    if (!scanner_check(scanner, status, scanner->evaluator, place))
        return false;
    if (is_no_arithmetic(scanner))
        return refuse(scanner, scanner->place,
                      "this looks like a fraction or a date; if it is arithmetic, put it in parentheses");
    return mpz_sgn(value) >= 0 ||
           refuse(scanner, scanner->place, "a negative number can't be a pile, a count or a parameter");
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
    NUMBER(value);
    const bool added = evaluate_token(scanner, value) &&
                       scanner_check(scanner, takeaway_position_add(number->position, value),
                                     scanner->context, scanner->place);
    number->is_zero = mpz_sgn(value) == 0;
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
        return scanner_check(scanner, takeaway_position_add(position, pile), scanner->context,
                             scanner->place);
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
