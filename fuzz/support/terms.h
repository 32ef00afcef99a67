/* Random expressions as trees of the harness's own, which it writes as text and evaluates without the
 * library. */
#pragma once

#include "support/harness.h"

enum { MOST_TERMS = 256 };

typedef struct Term Term;
struct Term {
    const char *name;  /* an operator or a function; or "n", "value", or "" for a numeral */
    Term *operands[3]; /* of "if", the condition is the last */
    mpz_t number;
};

/* Holds every term that was drawn. Starts zeroed. */
typedef struct {
    Term terms[MOST_TERMS];
    size_t count;
} TermPool;

void term_pool_free(TermPool *pool);

Term *draw_number_term(Input *input, TermPool *pool, unsigned depth);
Term *draw_condition_term(Input *input, TermPool *pool, unsigned depth);

/* A condition that looks much the same: it is respelt, and perhaps slightly changed. */
Term *draw_variant(Input *input, TermPool *pool, const Term *term);

void put_term(Buffer *text, const Term *term);

/* False on a fault, such as a division by zero. A condition is 0 or 1. */
bool term_value(const Term *term, mpz_srcptr pile, mpz_srcptr value, mpz_ptr result);
