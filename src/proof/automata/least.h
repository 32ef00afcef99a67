/* The order of positions: by their total, then by the first pile, and so on. */
#pragma once

#include "proof/automata/pool.h"

/* Gives the least position that an automaton accepts; or no piles, if there is none. It reads from the first
 * digit, and nothing but so many piles. */
Status find_least_position(Pool *pool, const Automaton *automaton, size_t piles, Integers *least);
