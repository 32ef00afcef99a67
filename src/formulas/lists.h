/* What can be said of a list of piles as a whole, such as how many of them are odd. */
#pragma once

#include "formulas/rows.h"

/* Row i has the piles from starts[i] to just below starts[i + 1]. */
typedef struct {
    const int64_t *piles;
    const size_t *starts;
} PileLists;

/* Adds a column for each such number that has a value in every row. Where the piles have columns of their
 * own, `are_named`, it leaves out those that can be written with the names. */
Status add_list_columns(Rows *rows, PileLists lists, bool are_named);
