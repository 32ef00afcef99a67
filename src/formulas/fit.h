/* Fits a sample of the rows, tests the result on all, adds some that it misses to the sample, and tries
 * again. Each level has ten times the terms of the last. */
#pragma once

#include "formulas/cases.h"

enum { SEARCH_LEVELS = 3 };

typedef struct {
    unsigned operations;
    unsigned levels;
    uint64_t steps;   /* after which it keeps what it has, as it does when memory runs out */
    unsigned dearest; /* optional: the most that a formula may cost */
    bool holds_back;  /* at least half of the rows from the first sample, so that they can judge the result */
} SearchPlan;

/* Starts zeroed, but for its context. Each formula fits all the rows, and is simpler than the next. */
typedef struct {
    Context *context;
    Cases formulas[SEARCH_LEVELS];
    size_t count;
    size_t looked_at; /* how many rows the sample had when the first was found */
} Fits;

void fits_empty(Fits *fits);

#define FITS(name, for_context) __attribute__((cleanup(fits_empty))) Fits name = {.context = (for_context)}

/* It replaces the fits. */
Status fit_rows(const Rows *rows, SearchPlan plan, Fits *fits);

/* A condition or a number as one tree, with an `if` for each case. */
Expr *cases_tree(ExprBuilder *builder, const Cases *cases);

/* As `losing iff F` or `value == F`. */
Status print_as_claim(const Rows *rows, const Cases *cases, Text *text);
