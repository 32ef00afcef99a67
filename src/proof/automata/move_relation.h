/* A rule's moves as an automaton over the pile and what is left, which reads from the last digit. */
#pragma once

#include "proof/automata/pool.h"
#include "rule/syntax.h"

const Automaton *automaton_of_moves(Pool *pool, Definition game);

/* Some of the moves: it leaves out those that have no automaton. */
const Automaton *automaton_of_some_moves(Pool *pool, Definition game);
