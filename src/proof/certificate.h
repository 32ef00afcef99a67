/* A certificate is data: a pattern, and the kind of argument for it. A method finds one, the checker accepts
 * or rejects it, and every explanation is written from it. */
#pragma once

#include "expr/expression.h"
#include "proof/tuple_certificate.h"
#include "proof/zones.h"
#include "rule/question.h"

/* What is said of the piles below `limit`. It has a period, a formula or an automaton, or several of them. */
typedef struct {
    /* value(n + period) = value(n) + rise from the preperiod on. Both are least. A period of 0 is none. */
    mpz_t preperiod, period, rise;
    mpz_t limit;      /* endless, for all piles */
    uint32_t *values; /* of the preperiod and one period; NULL if they are too many, or rise */
    Expr *formula;    /* the nim-value, or the condition for losing; NULL if none is short */

    /* Each is empty but under the argument that checks it. */
    Automaton *automaton;    /* from the pile's first digit to its value */
    uint32_t *rising_values; /* of the preperiod and one period */
    ZoneTable zones;
} Pattern;

/* A pattern whose values are stored: the last `period` of them repeat for ever. */
typedef struct {
    uint64_t preperiod, period;
    const uint32_t *values;
} WordPattern;

static inline WordPattern pattern_in_words(const Pattern *pattern) {
    assert(pattern->values);
    return (WordPattern){mpz_get_ui(pattern->preperiod), mpz_get_ui(pattern->period), pattern->values};
}

static inline uint32_t word_pattern_value(const WordPattern *pattern, uint64_t pile) {
    return pattern->values[pile < pattern->preperiod + pattern->period
                               ? pile
                               : pattern->preperiod + (pile - pattern->preperiod) % pattern->period];
}

typedef enum {
    ARGUMENT_NONE,         /* nothing was found */
    ARGUMENT_WINDOW,       /* the moves are bounded, and a window as long as the largest repeats */
    ARGUMENT_RESIDUES,     /* the least move with each remainder stands for all the others */
    ARGUMENT_GUY_SMITH,    /* an octal game's values repeat for long enough */
    ARGUMENT_THEOREM,      /* a named theorem; the checker tries to do without it */
    ARGUMENT_SCALING,      /* `inner` is for the moves divided by `constant` */
    ARGUMENT_MISERE_SHIFT, /* `inner` is for normal play, which misère play follows `constant` piles later */
    ARGUMENT_ZERO_VALUES,  /* `inner` is for the nim-values, and the piles of value 0 lose */
    ARGUMENT_AUTOMATON,    /* the moves are an automaton too, and finitely many cases make an induction */
    ARGUMENT_FEW_LOSSES,   /* each pile from `constant` on has a move to a losing one below it */
    ARGUMENT_SALTUS,       /* all amounts but a few are moves, and a window repeats with a rise */
    ARGUMENT_ZONES,        /* a window repeats between each two changes of the clauses */
    ARGUMENT_LINEAR,       /* isl does an induction on the formula, which may divide the pile by `constant` */
    ARGUMENT_STATES, /* the window below `constant` repeats `state_period` later, in each state of history */
} Argument;

/* Of a period that is too long to store, a certificate has the values of so many piles. */
enum { FIRST_STORED = 1 << 14 };

/* Of a theorem with no formula, it has the outcomes of the piles below this. In a game of two piles, that of
 * (x, y) is at x + THEOREM_SAMPLE * y. */
enum { THEOREM_SAMPLE = 48 };

typedef struct Certificate Certificate;
struct Certificate {
    Question question;
    Pattern pattern;
    Argument argument;
    const char *theorem; /* its name */
    mpz_t constant;
    uint64_t state_period;
    Certificate *inner;
    TupleCertificate *histories; /* NULL, or for a theorem about `last`: the outcomes after every history */
    uint32_t *first_values;      /* NULL but in those two cases */
};

void certificate_init(Certificate *certificate, Question question);
void certificate_free(Context *context, Certificate *certificate);

/* Gives it an empty inner certificate. */
Status certificate_add_inner(Context *context, Certificate *certificate, Question question);

void pattern_set_period(Pattern *pattern, mpz_srcptr preperiod, mpz_srcptr period);

/* Whether the values repeat for ever. */
static inline bool pattern_is_periodic(const Pattern *pattern) {
    return mpz_sgn(pattern->period) > 0 && mpz_sgn(pattern->rise) == 0 && is_endless(pattern->limit);
}

/* Whether it speaks of every pile. */
static inline bool certificate_is_complete(const Certificate *certificate) {
    return certificate->argument != ARGUMENT_NONE && is_endless(certificate->pattern.limit);
}

/* Whether its pattern follows from its argument alone, and isn't read off a table. */
static inline bool certificate_is_derived(const Certificate *certificate) {
    const Argument argument = certificate->argument;
    return argument == ARGUMENT_THEOREM || argument == ARGUMENT_SCALING ||
           argument == ARGUMENT_MISERE_SHIFT || argument == ARGUMENT_LINEAR;
}

/* The preperiod and one period, as a number of piles; at most 2^62. */
static inline uint64_t pattern_length(const Pattern *pattern) {
    const uint64_t vast = (uint64_t)1 << 61;
    return clamp_to_word(pattern->preperiod, vast) + clamp_to_word(pattern->period, vast);
}

/* The least pile that the period gives the same place as this one. The pattern has a period. */
void pattern_first_like(const Pattern *pattern, mpz_srcptr pile, mpz_ptr first);

/* Whether it gives the value of each pile below its limit, and not just of the first ones, or of none. */
bool certificate_has_values(const Certificate *certificate);

/* The value of a pile below the limit; undecided if the certificate doesn't give it. */
Status certificate_value(Context *context, const Certificate *certificate, mpz_srcptr pile, mpz_ptr value);

/* The values of piles 0 to count - 1, each of which fits. */
Status certificate_values(Context *context, const Certificate *certificate, uint64_t count, uint32_t *values);

/* A formula as a claim: `value == F`, or `losing iff F`. The claim lasts as long as `room` and
 * the formula. */
typedef struct {
    Expr subject, claim;
} FormulaClaim;

const Expr *formula_claim(Question question, Expr *formula, FormulaClaim *room);
