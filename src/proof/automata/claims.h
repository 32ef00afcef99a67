/* Deciding a claim that is an automaton, for a game that is one too. All of these read from the first digit.
 */
#pragma once

#include "proof/automata/pool.h"
#include "proof/certificate.h"

const Automaton *automaton_of_period(Pool *pool, const WordPattern *pattern);

/* Whether the two give all numbers the same label. */
bool automata_agree(Pool *pool, const Automaton *a, const Automaton *b);

/* The certificate's own, if it has the pool's numeration; else one for its stored period, or its formula for
 * the outcomes. */
const Automaton *automaton_of_pattern(Pool *pool, const Certificate *certificate);

/* The values of so many piles in normal play, from a certificate for the nim-values of one. */
const Automaton *automaton_of_sum(Pool *pool, const Certificate *nim_values, size_t piles, Quantity quantity);

/* Where the claim fails, if the game's labels are the values. */
const Automaton *automaton_of_failures(Pool *pool, const Expr *claim, const Integers *arguments,
                                       const Automaton *game);
