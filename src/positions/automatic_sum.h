/* Large sums under one rule whose piles have no nim-values to add: in misère play, or with history. An
 * automaton reads all the piles side by side, and then the last move and the number of moves. */
#pragma once

#include "positions/position.h"

/* The position keeps none, since a solver drops its older strips. It lasts until the next search. */
Status automaton_of_solved_sum(Position *position, ProvedAutomaton **automaton);

/* As a PositionMethod's `next_move`. The automaton covers the position. */
Status next_move_by_automaton(Position *position, ProvedAutomaton *automaton, size_t pile, Move *move,
                              bool *found);
