/* Rewrites a rule's or a claim's trees over the variables of a relation: parameters become numerals, and
 * `piles` is written out. */
#pragma once

#include "expr/build.h"

/* Starts zeroed, but for the first three. */
typedef struct {
    ExprBuilder *builder;
    const Integers *arguments;
    size_t piles;
    unsigned variables[MAX_VARIABLES];  /* what each of the tree's own becomes */
    size_t pile_numbers[MAX_VARIABLES]; /* or the number of a pile that it stands for, if that isn't 0 */
    size_t pile;                        /* the place that `n` is, and that `take` is taken from */
    size_t last, turn;                  /* their places, where the rule reads them */
    unsigned member;                    /* the variable for the letter after `for` */
    /* NULL, or a power such as 2^k, which the variable of its exponent then stands for as a whole. */
    const Expr *terms[MAX_VARIABLES];
    const Expr *index; /* NULL, or what stands for every variable */
} Renaming;

/* The copy of NULL is NULL. */
Expr *renamed(Renaming *renaming, const Expr *tree);

/* Makes the builder fail as undecided, and gives NULL. */
Expr *refuse_tree(ExprBuilder *builder, const char *why);
