/* A formula for a game of several piles, found in a table and proved by an induction on itself. It reaches
 * nim-values with no bound, which no automaton gives. */
#pragma once

#include "methods/tuples/tables.h"

/* `*claim` starts as NULL, and stays so unless one is proved. The tables are the game's, for so many piles.
 */
Status find_tuple_formula(Context *context, const Rule *rule, Question question, TupleTables *tables,
                          size_t piles, Expr **claim);

/* An outcome is 0 or 1. */
Status value_by_claim(Context *context, const Expr *claim, const Integers *piles, mpz_ptr value);
