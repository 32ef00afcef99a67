/* Finding a formula that a judge accepts. Where the judge refutes one, the search learns why, and goes on. */
#pragma once

#include "formulas/search.h"

/* A judge that refutes a claim adds the counterexample to the rows, if it can. */
typedef Status FormulaJudge(void *data, const char *claim, takeaway_verdict *verdict);

typedef struct {
    Rows *rows;
    SearchPlan plan;
    unsigned second_operations; /* are tried next, unless they are the plan's */
    size_t listed_piles;        /* 0; or so many first columns may be read as the list `piles` too */
    FormulaJudge *judge;
    void *data;
} FormulaTrials;

/* Gives a claim that is proved; or else the simplest that is open, and too short to fit by chance; or else
 * none.
 */
Status try_formulas(const FormulaTrials *trials, Text *claim, takeaway_verdict *verdict);
