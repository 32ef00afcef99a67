/* Going through the tests for the literals that suit two sets of rows. */
#pragma once

#include "formulas/tests.h"

/* The rows that a literal should hold in, and those that it shouldn't. */
typedef struct {
    RowSet wanted, unwanted;
} Sides;

/* A literal, and how many of the wanted rows it holds in. */
typedef struct {
    Literal literal;
    unsigned count;
} Catch;

enum { DEAREST_LITERAL = 48, MOST_NARROWERS = 12 };

/* Among the literals that hold in no unwanted row, the one of each price that catches the most, where that is
 * more than any cheaper one does. The others have a count of 0. It looks at the first `most_tests` tests. */
typedef struct {
    Catch by_price[DEAREST_LITERAL + 1];
} Catches;

Status find_catches(const Tests *tests, const Sides *sides, unsigned dearest, uint32_t most_tests,
                    Catches *catches);

/* Up to `most` literals that best raise the share of wanted rows, for their price, the best first. */
Status find_narrowers(const Tests *tests, const Sides *sides, unsigned dearest, size_t most,
                      Literal *narrowers, size_t *count);
