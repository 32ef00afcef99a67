/* A result's places and conditions as linear forms with small whole factors, where they are that. */
#pragma once

#include "rule/arrows/arrows.h"

/* A tree such as k*k, which isn't linear but reads no pile, counts as one more variable: an atom. */
enum { MOST_ATOMS = 8, TERM_COUNT = MAX_VARIABLES + MOST_ATOMS, MOST_CONSTRAINTS = 32 };

typedef struct {
    int64_t factors[TERM_COUNT], constant;
} Linear;

/* Starts with its first three set. A variable that has a value in the scope is a constant. */
typedef struct {
    Context *context;
    const Scope *scope;
    uint64_t piles; /* a bit for each variable that is one */
    const Expr *atoms[MOST_ATOMS];
    size_t atom_count;
} LinearReader;

/* Adds a multiple of the tree to the sum. False if it isn't linear, or a factor is too large. */
bool linear_add(LinearReader *reader, const Expr *tree, int64_t factor, Linear *sum);

/* The same for another form. */
bool linear_add_form(const Linear *form, int64_t factor, Linear *sum);

/* Whether every factor is 0, but perhaps those of some variables, which have a bit each. */
bool linear_reads_only(const Linear *form, uint64_t variables);

/* Each form is at least 0; or else, where its bit is set, other than 0. */
typedef struct {
    Linear forms[MOST_CONSTRAINTS];
    uint32_t count, are_unequal;
} Constraints;

/* The condition, and the ends of the loops that have no value. With `only_on_piles` it leaves out what reads
 * no pile. False if any other is no comparison of linear forms. */
bool read_constraints(LinearReader *reader, const Result *result, bool only_on_piles,
                      Constraints *constraints);
