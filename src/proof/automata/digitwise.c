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

static bool is_in_base(const Pool *pool, uint32_t base) {
    return same_numeration(pool->numeration, IN_BASE(base));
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
    if (!is_in_base(pool, is_digit || function == EXPR_DIGITSUM ? 10 : 2) || !largest ||
        largest > LARGEST_COUNT)
        return pool_refuse(pool);
    DigitRule rule = {pool->context,    pool->numeration.digits, function, precision, operand,
                      .result = result, .limit = largest + 1};
    const Key start = {(const uint64_t[]){0, 1}, 2};
    return automaton_agreement(
        pool, build_automaton(pool, &(AutomatonSpec){1U << operand, start, step_count, .data = &rule}),
        build_automaton(pool, &(AutomatonSpec){1U << result, start, step_number, .data = &rule}));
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
    if (!is_in_base(pool, 2))
        return pool_refuse(pool);
    DigitRule rule = {pool->context, 2, function, .track = left, .other = right, .result = result};
    return build_automaton(pool, &(AutomatonSpec){1U << left | 1U << right | 1U << result,
                                                  {(const uint64_t[]){true, 0}, 2},
                                                  step_bits,
                                                  .data = &rule});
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
    if (!is_in_base(pool, 10))
        return pool_refuse(pool);
    DigitRule rule = {pool->context, 10, .result = digit};
    return build_automaton(
        pool, &(AutomatonSpec){1U << TRACK_PILE | 1U << digit, {zeros, 2}, step_pile_digit, .data = &rule});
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
    DigitRule rule = {pool->context, pool->numeration.digits, .track = track,
                      .limit = mpz_remove(rest, base, WORD(pool->numeration.digits))};
    if (pool->numeration.is_quadratic || !equals_word(rest, 1) || !rule.limit ||
        rule.limit > LONGEST_EXPONENT)
        return pool_refuse(pool);
    return build_automaton(pool, &(AutomatonSpec){1U << track, {zeros, 2}, step_power, .data = &rule});
}

/* The rest is in Fibonacci numeration, and so reads from the first digit. */

/* Whether the digits have matched; and the result's last digit, which the operand's next must repeat. */
static Status step_shift(void *data, Key state, const uint8_t *digits, KeyBuffer *next) {
    const DigitRule *const rule = data;
    return write_pair(rule, next, state.words[0] && state.words[1] == digits[rule->track],
                      digits[rule->result]);
}

static uint32_t is_shifted(void *data, Key state) {
    (void)data;
    return state.words[0] && !state.words[1];
}

const Automaton *automaton_of_shift(Pool *pool, unsigned operand, unsigned result) {
    if (!same_numeration(pool->numeration, FIBONACCI))
        return pool_refuse(pool);
    DigitRule rule = {pool->context, .track = operand, .result = result};
    return build_automaton(pool, &(AutomatonSpec){1U << operand | 1U << result,
                                                  {(const uint64_t[]){true, 0}, 2},
                                                  step_shift,
                                                  is_shifted,
                                                  .data = &rule});
}

/* From j = 2 on, fib(j) is a 1 and j - 2 zeros. The words: whether there was a second 1; and j, which is 0
 * before the first, and beyond the first index is kept only mod the step. */
static Status step_fibonacci(void *data, Key state, const uint8_t *digits, KeyBuffer *next) {
    const DigitRule *const rule = data;
    const uint64_t index = state.words[1];
    if (state.words[0] || (index && digits[rule->track]))
        return write_pair(rule, next, true, 0);
    const uint64_t later = index ? index + 1 : (uint64_t)2 * digits[rule->track];
    return write_pair(rule, next, false,
                      later > rule->limit + rule->precision.modulus + 2 ? later - rule->precision.modulus
                                                                        : later);
}

static bool is_wanted_index(const DigitRule *rule, uint64_t index) {
    return index >= rule->limit && (index - rule->limit) % rule->precision.modulus == 0;
}

/* The numeral 1 is fib(1) too. */
static uint32_t is_wanted_fibonacci(void *data, Key state) {
    return !state.words[0] &&
           (is_wanted_index(data, state.words[1]) || (state.words[1] == 2 && is_wanted_index(data, 1)));
}

const Automaton *automaton_of_fibonacci(Pool *pool, uint64_t first, uint64_t step, unsigned track) {
    if (!same_numeration(pool->numeration, FIBONACCI) || !step || step > LONGEST_EXPONENT ||
        first > LONGEST_EXPONENT)
        return pool_refuse(pool);
    DigitRule rule = {pool->context, .precision = {step, 0}, .track = track, .limit = first};
    return build_automaton(
        pool, &(AutomatonSpec){1U << track, {zeros, 2}, step_fibonacci, is_wanted_fibonacci, .data = &rule});
}
