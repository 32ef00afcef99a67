/* Conditions as automata, with every means that there is: cases, counts of digits that have no bound, shifts
 * and bounds. That is too slow for a rule's moves, which are translated many times. */
#pragma once

#include "expr/expression.h"
#include "proof/automata/pool.h"

/* Where a condition on the places holds; it reads from the first digit. The game's labels answer each
 * value(...) and losing(...), and it may be NULL if there are none. */
const Automaton *automaton_of_statement(Pool *pool, const Expr *statement, const Automaton *game);
