/* Holding an automaton against the numbers that it should accept. */
#pragma once

#include "proof/automata/pool.h"
#include "support/harness.h"

/* It reads the two numbers side by side, from their first digits or from their last. */
bool accepts_piles(Context *context, const Automaton *automaton, mpz_srcptr pile, mpz_srcptr left,
                   bool from_first);

/* Holds the automaton of the rule's moves, or of some of them, against the definition. False if none was
 * built. */
bool assert_automaton_of_moves(Input *input, const Subject *subject, Pool *pool, bool is_partial);
