#include "proof/automata/claims.h"

#include "proof/automata/translate.h"

enum { LONGEST_PATTERN = 1 << 16 };

/* A key is the least pile that the period makes equal to the digits so far: with period 3, 1 for 10. Under
 * quadratic places it also has the same for what those digits would be worth one place lower. */
typedef struct {
    Pool *pool;
    const WordPattern *pattern;
} PeriodReader;

static uint64_t first_like(const WordPattern *pattern, uint64_t pile) {
    return pile < pattern->preperiod ? pile
                                     : pattern->preperiod + (pile - pattern->preperiod) % pattern->period;
}

static Status step_place(void *data, Key state, const uint8_t *digits, KeyBuffer *next) {
    const PeriodReader *const reader = data;
    const Prefix prefix = prefix_with_digit(reader->pool->numeration,
                                            (Prefix){state.words[0], state.words[1]}, digits[TRACK_PILE]);
    return key_append(reader->pool->context, next,
                      (const uint64_t[]){first_like(reader->pattern, prefix.value),
                                         first_like(reader->pattern, prefix.lower)},
                      2);
}

static uint32_t value_of_place(void *data, Key state) {
    return ((const PeriodReader *)data)->pattern->values[state.words[0]];
}

const Automaton *automaton_of_period(Pool *pool, const WordPattern *pattern) {
    return build_automaton(pool, &(AutomatonSpec){1U << TRACK_PILE,
                                                  {(const uint64_t[]){0, 0}, 2},
                                                  step_place,
                                                  value_of_place,
                                                  .data = &(PeriodReader){pool, pattern}});
}

bool automata_agree(Pool *pool, const Automaton *a, const Automaton *b) {
    const Automaton *const differ = automaton_not(pool, automaton_agreement(pool, a, b));
    return differ && automaton_accepts_nothing(differ);
}

const Automaton *automaton_of_pattern(Pool *pool, const Certificate *certificate) {
    const Pattern *const pattern = &certificate->pattern;
    if (pattern->automaton && same_numeration(pattern->automaton->numeration, pool->numeration))
        return pattern->automaton;
    if (pattern->values && pattern_length(pattern) <= LONGEST_PATTERN) {
        const WordPattern words = pattern_in_words(pattern);
        return automaton_of_period(pool, &words);
    }
    if (!pattern->formula || asks_values(certificate->question))
        return pool_refuse(pool);
    return automaton_not(pool, automaton_of_condition(pool, pattern->formula, (Scope){0}));
}

static uint32_t nim_sum(uint32_t a, uint32_t b, uint32_t gives_outcome) {
    return gives_outcome ? a != b : a ^ b;
}

/* By the theorem of Sprague and Grundy. */
const Automaton *automaton_of_sum(Pool *pool, const Certificate *nim_values, size_t piles,
                                  Quantity quantity) {
    const Automaton *const one = automaton_of_pattern(pool, nim_values);
    const Automaton *sum = automaton_constant(pool, false);
    for (size_t pile = 0; one && pile < piles; pile++) {
        Automaton own = *one;
        own.tracks = 1U << place_variable(pile);
        sum = automaton_joined(pool, sum, &own, nim_sum, quantity == QUANTITY_OUTCOME && pile + 1 == piles);
    }
    return one ? sum : NULL;
}

static uint32_t fails_with_value(uint32_t label, uint32_t holds, uint32_t value) {
    return label == value && !holds;
}

/* With its value fixed, a claim is a condition on the piles alone. */
const Automaton *automaton_of_failures(Pool *pool, const Expr *claim, const Integers *arguments,
                                       const Automaton *game) {
    const Automaton *failures = automaton_constant(pool, false);
    for (int64_t value = -1; pool->status == OK && (value = next_label(game, value)) >= 0;) {
        const Scope constants = {arguments, .value = WORD((uint64_t)value), .losing = !value};
        failures = automaton_or(pool, failures,
                                automaton_joined(pool, game, automaton_of_condition(pool, claim, constants),
                                                 fails_with_value, (uint32_t)value));
    }
    return failures;
}
