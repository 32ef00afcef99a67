/* The least position at which a claim fails, by automata or by isl. Where there is none, `least` has no
 * piles. A position at which the claim asks about a negative pile counts as a failure. */
#pragma once

#include "proof/automata/pool.h"

/* What is proved of the game. Either may be NULL. */
typedef struct {
    const Expr *formula; /* over the variables of the places: the nim-value, or the condition for losing */
    const Automaton *automaton; /* in the pool's numeration */
} KnownValues;

/* The claim is from about_places(). A pool whose numeration has no digits stands for isl. It is undecided if
 * the prover can't read the claim. */
Status find_least_failure(Pool *pool, const Expr *claim, size_t piles, KnownValues known, Integers *least);

/* The same for a condition that doesn't speak of the game: where it holds. */
Status find_least_solution(Pool *pool, const Expr *condition, size_t piles, Integers *least);
