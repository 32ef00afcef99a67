/* A rule or a claim as Coq will read it. The kinds match the trees of coq/formulas.v. */
#pragma once

#include <string.h>

#include "base/text.h"
#include "rule/syntax.h"

typedef enum {
    COQ_NUMBER,
    COQ_VARIABLE,
    COQ_ADD,
    COQ_SUBTRACT,
    COQ_MULTIPLY,
    COQ_DIVIDE,
    COQ_MODULO,
    COQ_POWER,
    COQ_MIN,
    COQ_MAX,
    COQ_BITAND,
    COQ_APPLY, /* a named function, of one operand or two */
    COQ_IF,    /* `test` is a comparison */
    COQ_EQUAL,
    COQ_LESS,
    COQ_AT_MOST,
    COQ_LOSING,
    COQ_TERM_OF, /* the left operand is a term of the sequence on the right */
    COQ_PRIME,
    COQ_PALINDROME,
    COQ_DIGIT_OF,
    COQ_NOT,
    COQ_AND,
    COQ_OR,
    COQ_IMPLIES,
    COQ_IFF,
} CoqKind;

/* The counts are of the pile's own digits. */
typedef enum {
    COQ_PILE,
    COQ_DIGIT_SUM,
    COQ_POPCOUNT,
    COQ_BIT_LENGTH,
    COQ_TRAILING_ZEROS,
    COQ_TAKE,
    COQ_VALUE,
    COQ_INDEX,
    COQ_VARIABLE_COUNT
} CoqVariable;

typedef struct Sentence Sentence;
struct Sentence {
    CoqKind kind;
    CoqVariable variable;
    const char *function;
    mpz_t number;
    const Sentence *left, *right, *test;
    unsigned reads; /* a bit for each variable */
    size_t size;    /* as it is printed: trees may share their parts */
    Sentence *made_before;
};

/* Owns the sentences. After a failure, which it remembers, each function gives a sentence of no meaning. */
typedef struct {
    Context *context;
    const Integers *arguments;
    Status status;
    Sentence *last_made;
} Composer;

void composer_free(Composer *composer);

/* Makes it undecided: Coq can't be given `what`. */
const Sentence *compose_refusal(Composer *composer, const char *what);

const Sentence *compose(Composer *composer, CoqKind kind, const Sentence *left, const Sentence *right);
const Sentence *compose_number(Composer *composer, mpz_srcptr number);
const Sentence *compose_variable(Composer *composer, CoqVariable variable);
const Sentence *compose_call(Composer *composer, const char *function, const Sentence *left,
                             const Sentence *right);

/* Parameters and other constants become numbers. */
const Sentence *sentence_of(Composer *composer, const Expr *tree);

/* Whether a subtraction game, as it was written, allows `take` from `n`, where 0 < take <= n. */
const Sentence *sentence_of_rule(Composer *composer, Definition game);

static inline bool is_coq_variable(const Sentence *sentence, CoqVariable variable) {
    return sentence->kind == COQ_VARIABLE && sentence->variable == variable;
}

static inline bool is_positive_number(const Sentence *sentence) {
    return sentence->kind == COQ_NUMBER && mpz_sgn(sentence->number) > 0;
}

static inline bool is_comparison(const Sentence *sentence) {
    return sentence->kind == COQ_EQUAL || sentence->kind == COQ_LESS || sentence->kind == COQ_AT_MOST;
}

static inline bool is_connective(const Sentence *sentence) {
    const CoqKind kind = sentence->kind;
    return kind == COQ_NOT || kind == COQ_AND || kind == COQ_OR || kind == COQ_IMPLIES || kind == COQ_IFF;
}

/* `losing` is the text for that word. Where `is_operand`, it is bracketed if it binds less than "and". */
void write_sentence(Text *text, const Sentence *sentence, const char *losing, bool is_operand);

/* As an operand of anything. */
void write_coq_number(Text *text, mpz_srcptr number);
