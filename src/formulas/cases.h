/* A formula in cases: the first case whose condition holds gives the answer. */
#pragma once

#include "formulas/clauses.h"

enum { MOST_CASES = 6 };

/* Starts zeroed. Where a condition is wanted, it is the one part of the one case. */
typedef struct {
    size_t count;                 /* 0 if there is no formula */
    Expr *conditions[MOST_CASES]; /* the last case has none */
    Expr *parts[MOST_CASES][MOST_PARTS];
    unsigned price;
} Cases;

void cases_empty(Context *context, Cases *cases);

/* Fills in empty cases that give an answer in each row of the sample, if it finds any for less than `bound`.
 */
Status find_cases(const TermList *terms, unsigned bound, Cases *cases);
