/* Counting the positions of a box by their values, where an automaton gives those. */
#pragma once

#include "proof/automata/automaton.h"

/* Each tree is over the variables of the places, and may be NULL. */
typedef struct {
    const Automaton *game;
    const mpz_srcptr *first, *last; /* by place */
    const Expr *where, *total;
} CountRequest;

/* Starts an empty list with, for each value, the sum of `total` over the positions where `where` holds. It is
 * undecided if a tree has no automaton in the game's numeration. */
Status count_by_value(Context *context, const CountRequest *request, Integers *sums);

/* The same for the single piles below `end`. The list stays empty if there are none. */
Status count_piles_by_value(Context *context, const Automaton *game, mpz_srcptr end, Integers *counts);
