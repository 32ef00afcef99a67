/* Checks what a proof for people says of one rule. No verdict rests on this. */
#pragma once

#include "proof/linear_claims.h"
#include "proof/tuple_certificate.h"

typedef struct {
    Context *context;
    Definition game;
    size_t piles;
    const Expr *formula;   /* over the variables of the places: the nim-value, or the condition for losing */
    Numeration numeration; /* of the automata that are tried where isl gives up */
} ProvedFormula;

/* The condition is over the places and what is left of them. One more place holds the value that is to be
 * left. It may be undecided. */
Status check_advice(const ProvedFormula *proved, AdviceKind kind, const Expr *condition, bool *holds);
