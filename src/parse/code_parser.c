#include "parse/code_parser.h"

#include "base/memory.h"
#include "base/text.h"
#include "parse/arrow_parser.h"

enum { LEAVES_THREE_PILES = 8, LEAVES_AT_MOST_ONE = LEAVES_NOTHING | LEAVES_ONE_PILE };

#define DIGITS "0123456789abcdefABCDEF"

typedef struct {
    uint8_t digits[MAX_OCTAL_DIGITS + 1]; /* by amount, from 0 */
    size_t count;
    size_t period; /* the last so many digits repeat */
} Code;

bool is_code(const Parser *parser) {
    const char *at = parser->token.start;
    at += *at == 'C' || *at == 'c' ? 1 : strspn(at, "0123456789_");
    if (*at != '.' || !(is_digit(at[1]) || is_letter(at[1]) || at[1] == '('))
        return false;
    while (is_digit(*++at) || is_letter(*at) || *at == '_' || *at == '(' || *at == ')')
        continue;
    return token_at(at, 0).kind == TOKEN_END;
}

static uint8_t digit_value(char digit) {
    return (uint8_t)(is_digit(digit) ? digit - '0' : (digit | 0x20) - 'a' + 10);
}

static Status read_digits(const Parser *parser, const char **at, Code *code) {
    for (const char *const end = *at + strspn(*at, DIGITS); *at < end; ++*at) {
        if (code->count > MAX_OCTAL_DIGITS)
            return BAD_INPUT_AT(parser->context, parser->token.offset, "a code has at most %d digits",
                                MAX_OCTAL_DIGITS);
        code->digits[code->count++] = digit_value(**at);
    }
    return OK;
}

static Status read_code(const Parser *parser, Code *code) {
    const char *at = parser->token.start;
    if (*at != '.' && (at[1] != '.' || !strchr("048cC", *at)))
        return BAD_INPUT_AT(parser->context, parser->token.offset,
                            "a code starts with '0.', '4.', '8.', 'C.' or '.'");
    code->digits[code->count++] = *at == '.' ? 0 : digit_value(*at++);
    at++;
    TRY(read_digits(parser, &at, code));
    if (*at == '(') {
        const size_t start = code->count;
        at++;
        TRY(read_digits(parser, &at, code));
        code->period = code->count - start;
        if (*at != ')' || !code->period || token_at(at + 1, 0).kind != TOKEN_END)
            return BAD_INPUT_AT(parser->context, (size_t)(at - parser->text),
                                "the digits that repeat stand last, in parentheses, as in 0.1(7)");
        at++;
    }
    return token_at(at, 0).kind == TOKEN_END ? OK
                                             : BAD_INPUT_AT(parser->context, (size_t)(at - parser->text),
                                                            "'%c' is not a digit of a code", *at);
}

/* One way to leave piles, for the amounts t whose digits have `bits` under the mask. */
typedef struct {
    unsigned mask, bits;
    const char *parts, *rest;
} Way;

static const Way ways[] = {
    {LEAVES_AT_MOST_ONE, LEAVES_AT_MOST_ONE, "[n-t]", ""},
    {LEAVES_AT_MOST_ONE, LEAVES_NOTHING, "[n-t]", " where t==n"},
    {LEAVES_AT_MOST_ONE, LEAVES_ONE_PILE, "[n-t]", " where t<n"},
    {LEAVES_TWO_PILES, LEAVES_TWO_PILES, "[a,n-t-a]", " for a in 1..(n-t)/2"},
    {LEAVES_THREE_PILES, LEAVES_THREE_PILES, "[a,b,n-t-a-b]", " for a in 1..(n-t)/3 for b in a..(n-t-a)/2"},
};

static void write_way(Text *rule, const Code *code, const Way *way) {
    bool has_amount = false;
    for (size_t amount = 0; amount < code->count; amount++) {
        if ((code->digits[amount] & way->mask) != way->bits)
            continue;
        if (!has_amount)
            text_add(rule, "%s%s for t in {", rule->length ? ", " : "n -> ", way->parts);
        text_add_string(rule, has_amount ? "," : "");
        has_amount = true;
        const bool repeats = amount + code->period >= code->count;
        if (repeats && code->period > 1)
            text_add(rule, "%zu*k+", code->period);
        text_add(rule, repeats && code->period == 1 ? "%zu.." : "%zu", amount);
    }
    if (has_amount)
        text_add(rule, "}%s", way->rest);
}

Status parse_code(const Parser *parser, Syntax *syntax) {
    Code code = {0};
    TRY(read_code(parser, &code));
    bool is_octal = true;
    size_t length = 1;
    for (size_t amount = 0; amount < code.count; amount++) {
        is_octal =
            is_octal && code.digits[amount] < (amount + code.period < code.count ? LEAVES_THREE_PILES : 1);
        length = code.digits[amount] ? amount + 1 : length;
    }
    if (is_octal) {
        TRY(ALLOCATE(parser->context, syntax->digits, length));
        memcpy(syntax->digits, code.digits, length);
        syntax->digit_count = length;
        syntax->kind = GAME_OCTAL;
        return OK;
    }
    TEXT(rule);
    for (size_t i = 0; i < COUNT_OF(ways); i++)
        write_way(&rule, &code, &ways[i]);
    TRY(text_status(parser->context, &rule));
    return parse_definition(parser->context, text_string(&rule), syntax);
}
