/* A rule's moves as a condition on one pile and what is left of it. */
#pragma once

#include "proof/automata/pool.h"
#include "proof/certificate.h"

const Automaton *automaton_of_moves(Pool *pool, Definition game);

/* Some of the moves: it leaves out those that have no automaton. */
const Automaton *automaton_of_some_moves(Pool *pool, Definition game);

/* Whether every pile from `start` on is seen to have a move to one of `losing`. */
bool always_reaches(Pool *pool, Definition game, const Spans *losing, mpz_srcptr start);
