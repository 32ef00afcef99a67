/* The cheapest condition that can be found to hold in some rows and not in others.
 *
 * It is a list of clauses. Each has up to three literals, and where they all hold, it settles the answer. So
 * "x == 0: yes; x % 2 == 1: no; y < x: yes; else no" is `x == 0 or x % 2 == 0 and y < x`. */
#pragma once

#include "formulas/scans.h"

enum { MOST_LITERALS = 3, MOST_CLAUSES = 12 };

typedef struct {
    Literal literals[MOST_LITERALS];
    uint8_t count;
    bool answer;
} ConditionClause;

/* A row that no clause settles has the opposite of the last one's answer. */
typedef struct {
    ConditionClause clauses[MOST_CLAUSES];
    size_t count; /* 0 if none was found */
    unsigned price;
} ClauseList;

/* Neither side is empty. It looks only at lists that cost less than `bound`. */
Status find_clauses(const Tests *tests, const Sides *sides, unsigned bound, ClauseList *best);

RowSet clauses_rows(const Tests *tests, const ClauseList *list);
Expr *clauses_tree(ExprBuilder *builder, const Tests *tests, const ClauseList *list);
