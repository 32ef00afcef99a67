/* A rule or a claim as Coq will read it: an expression tree with its constants worked out, and with only the
 * forms that the trees of coq/formulas.v have. So `n in {1,3..5}` becomes `n = 1 \/ 3 <= n <= 5`. */
#pragma once

#include "explain/filler.h"
#include "rule/tree_store.h"

/* An ExprKind, or one of these. COQ_TERM_OF: the left operand is a term of the sequence on the right. */
typedef unsigned SentenceKind;
enum {
    COQ_TERM_OF = EXPR_KIND_COUNT,
    COQ_PRIME_POWER,
    COQ_PALINDROME,
    COQ_DIGIT_OF,
    COQ_LAST,
    COQ_TURN,
    COQ_KIND_COUNT
};

/* Among a sentence's `uses`: it has `golden` or `in fibonacci`, which only coq/logic.v reads. */
enum { USES_GOLDEN_RATIO = 1 << 15 };

typedef struct Sentence Sentence;
struct Sentence {
    SentenceKind kind;
    mpz_srcptr number;
    unsigned variable; /* of an EXPR_VARIABLE or an EXPR_SOME */
    const Sentence *left, *right;
    const Sentence *test; /* of an EXPR_IF, which chooses `left` or `right`; it is one comparison */
    unsigned uses;        /* as an Expr's */
    size_t size;          /* as it is printed: trees may share their parts */
};

/* The store owns the sentences. After a failure, which it remembers, each function gives a sentence of no
 * meaning, and never NULL. */

/* Makes it undecided: Coq can't be given `what`. */
const Sentence *compose_refusal(TreeStore *store, const char *what);

const Sentence *compose(TreeStore *store, SentenceKind kind, const Sentence *left, const Sentence *right);
const Sentence *compose_number(TreeStore *store, mpz_srcptr number);
const Sentence *compose_variable(TreeStore *store, unsigned variable);
const Sentence *compose_choice(TreeStore *store, const Sentence *test, const Sentence *if_so,
                               const Sentence *if_not);

/* As in SENTENCE(ADD, VARIABLE(PILE), SMALL(1)). They all use `store`. */
#define SENTENCE(kind, left, right) compose(store, EXPR_##kind, left, right)
#define VARIABLE(kind) compose(store, EXPR_##kind, NULL, NULL)
#define SMALL(word) compose_number(store, WORD(word))

const Sentence *sentence_of(TreeStore *store, const Expr *tree);

/* Whether a subtraction game, as it was written, allows `take` from `n`, where 0 < take <= n. It may read
 * `last` and `turn`. */
const Sentence *sentence_of_rule(TreeStore *store, Definition game);

/* Whether the term is the pile plus a constant, as (n - 3) + 1 is. If so, it adds the constant to `shift`. */
bool is_shifted_pile(const Sentence *term, mpz_ptr shift);

static inline bool is_positive_number(const Sentence *sentence) {
    return sentence->kind == EXPR_NUMBER && mpz_sgn(sentence->number) > 0;
}

static inline bool is_comparison(const Sentence *sentence) {
    return sentence->kind == EXPR_EQUAL || sentence->kind == EXPR_LESS || sentence->kind == EXPR_LESS_EQUAL;
}

static inline bool is_connective(const Sentence *sentence) {
    return sentence->kind < EXPR_KIND_COUNT && expr_sort((ExprKind)sentence->kind) == SORT_LOGIC;
}

/* Either may be NULL. */
bool same_sentence(const Sentence *a, const Sentence *b);

/* Sets a hole, and adds the functions that the sentence calls to the helpers. `losing` is the text for that
 * word. Where `is_operand`, the sentence is bracketed if it binds less than "and". */
void set_sentence(Filler *filler, const char *name, const Sentence *sentence, const char *losing,
                  bool is_operand);

typedef struct {
    char of[MAX_VARIABLES][24];
} VariableNames;

/* The same for one that has variables. */
void set_named_sentence(Filler *filler, const char *name, const Sentence *sentence,
                        const VariableNames *names, const char *losing, bool is_operand);

/* As an operand of anything. */
void write_coq_number(Text *text, mpz_srcptr number);
