#include "proof/automata/digitwise.h"

#include "proof/automata/logic.h"

enum { LARGEST_COUNT = 1 << 10, LONGEST_EXPONENT = 1 << 10 };

/* Every key here is two words, and the first is the label. The comment on each step says what they hold. */
typedef struct {
    Context *context;
    uint32_t base;
    ExprKind function;
    Precision precision;
    unsigned track, other, result;
    uint64_t limit;
} DigitRule;

static Status write_pair(const DigitRule *rule, KeyBuffer *key, uint64_t first, uint64_t second) {
    return key_append(rule->context, key, (const uint64_t[]){first, second}, 2);
}

static const uint64_t zeros[] = {0, 0};

static uint64_t add_up(const DigitRule *rule, uint64_t count, uint64_t more) {
    return rule->precision.modulus ? (count + more) % rule->precision.modulus
                                   : min_word(count + more, rule->precision.cap);
}

/* The count so far; and 1 + the number of digits read, where that matters, or 0 once it doesn't. */
static Status step_count(void *data, Key state, const uint8_t *digits, KeyBuffer *next) {
    const DigitRule *const rule = data;
    const uint64_t digit = digits[rule->track];
    const uint64_t count = state.words[0];
    if (rule->function == EXPR_POPCOUNT || rule->function == EXPR_DIGITSUM)
        return write_pair(rule, next, add_up(rule, count, digit), 0);
    if (rule->function == EXPR_GREATEST_DIGIT)
        return write_pair(rule, next, max_word(count, digit), 0);
    if (rule->function == EXPR_LEAST_DIGIT)
        return write_pair(rule, next, count && digit ? min_word(count, digit) : count + digit, 0);
    if (!state.words[1])
        return write_pair(rule, next, count, 0);
    const uint64_t read = add_up(rule, state.words[1] - 1, 1);
    if (digit && rule->function == EXPR_TRAILING_ZEROS)
        return write_pair(rule, next, state.words[1] - 1, 0);
    return write_pair(rule, next, digit ? read : count, 1 + read);
}

/* The number so far, and the weight of its next digit; neither goes past the limit. */
static Status step_number(void *data, Key state, const uint8_t *digits, KeyBuffer *next) {
    const DigitRule *const rule = data;
    return write_pair(rule, next,
                      min_word(state.words[0] + state.words[1] * digits[rule->result], rule->limit),
                      min_word(state.words[1] * rule->base, rule->limit));
}

const Automaton *automaton_of_count(Pool *pool, ExprKind function, Precision precision, unsigned operand,
                                    unsigned result) {
    const bool is_digit = function == EXPR_LEAST_DIGIT || function == EXPR_GREATEST_DIGIT;
    const uint64_t largest = is_digit ? 9 : precision.modulus ? precision.modulus : precision.cap;
    if (pool->base != (is_digit || function == EXPR_DIGITSUM ? 10 : 2) || !largest || largest > LARGEST_COUNT)
        return pool_refuse(pool);
    DigitRule rule = {pool->context,    pool->base,          function, precision, operand,
                      .result = result, .limit = largest + 1};
    const Key start = {(const uint64_t[]){0, 1}, 2};
    return automaton_agreement(
        pool, build_automaton(pool, &(AutomatonSpec){1U << operand, start, step_count, NULL, &rule}),
        build_automaton(pool, &(AutomatonSpec){1U << result, start, step_number, NULL, &rule}));
}

/* Whether each bit of the result has been right. */
static Status step_bits(void *data, Key state, const uint8_t *digits, KeyBuffer *next) {
    const DigitRule *const rule = data;
    const unsigned a = digits[rule->track];
    const unsigned b = digits[rule->other];
    const unsigned bit = rule->function == EXPR_XOR ? a ^ b : rule->function == EXPR_BITAND ? a & b : a | b;
    return write_pair(rule, next, state.words[0] && bit == digits[rule->result], 0);
}

const Automaton *automaton_of_bits(Pool *pool, ExprKind function, unsigned left, unsigned right,
                                   unsigned result) {
    if (pool->base != 2)
        return pool_refuse(pool);
    DigitRule rule = {pool->context, 2, function, .track = left, .other = right, .result = result};
    return build_automaton(pool, &(AutomatonSpec){1U << left | 1U << right | 1U << result,
                                                  {(const uint64_t[]){true, 0}, 2},
                                                  step_bits,
                                                  NULL,
                                                  &rule});
}

enum { NO_DIGIT = 10 };

/* Whether the wanted digit was seen; and that digit, which is 0 before it is read. */
static Status step_pile_digit(void *data, Key state, const uint8_t *digits, KeyBuffer *next) {
    const DigitRule *const rule = data;
    const uint64_t wanted = state.words[1] ? state.words[1] : digits[rule->result];
    if (!wanted || (state.words[1] && digits[rule->result]))
        return write_pair(rule, next, false, NO_DIGIT);
    return write_pair(rule, next, state.words[0] || digits[TRACK_PILE] == wanted, wanted);
}

const Automaton *automaton_of_pile_digit(Pool *pool, unsigned digit) {
    if (pool->base != 10)
        return pool_refuse(pool);
    DigitRule rule = {pool->context, 10, .result = digit};
    return build_automaton(
        pool, &(AutomatonSpec){1U << TRACK_PILE | 1U << digit, {zeros, 2}, step_pile_digit, NULL, &rule});
}

/* A power of base^limit is a 1 and then a multiple of `limit` zeros. The words: whether the 1 was read; and
 * until then the number of zeros mod `limit`, or `limit` itself once the number can't be such a power. */
static Status step_power(void *data, Key state, const uint8_t *digits, KeyBuffer *next) {
    const DigitRule *const rule = data;
    const uint64_t digit = digits[rule->track];
    const bool is_seen = state.words[0];
    const uint64_t place = state.words[1];
    if (place == rule->limit || digit > 1 || (digit && (is_seen || place)))
        return write_pair(rule, next, false, rule->limit);
    return write_pair(rule, next, is_seen || digit, is_seen || digit ? 0 : (place + 1) % rule->limit);
}

const Automaton *automaton_of_powers(Pool *pool, mpz_srcptr base, unsigned track) {
    INTEGER(rest);
    DigitRule rule = {pool->context, pool->base, .track = track,
                      .limit = mpz_remove(rest, base, WORD(pool->base))};
    if (!equals_word(rest, 1) || !rule.limit || rule.limit > LONGEST_EXPONENT)
        return pool_refuse(pool);
    return build_automaton(pool, &(AutomatonSpec){1U << track, {zeros, 2}, step_power, NULL, &rule});
}
