/* Proves that an automaton gives a game's outcomes or nim-values. It knows nothing of where the automaton
 * came from. docs/proofs.md gives the argument. All of these automata read from the first digit. */
#pragma once

#include "proof/automata/moves.h"

enum { LARGEST_LABEL = 62 };

/* Whether it is an automaton over so many places, with labels up to that, which a 0 keeps in its first state.
 */
bool is_game_automaton(const Automaton *game, size_t places);

/* For the moves of a group. Bit i of its label says that the move leaves the value `first` + i, for i below
 * `count`. */
const Automaton *automaton_of_landings(Pool *pool, const MoveGroup *group, const Automaton *game,
                                       uint32_t first, uint32_t count);

/* A position is *wrong* if its label isn't the value that follows from the labels of what its moves leave.
 * Where play ends and none is wrong, every label is the true value. This gives a short one, if there is one.
 */
bool find_wrong_position(Pool *pool, const MoveAutomata *moves, const Automaton *game, Question question,
                         Witness *position);

/* Gives a move that doesn't lower the measure, or starts below its floor, if there is one; with the group
 * that it is in. */
const MoveGroup *find_ascent(Pool *pool, const MoveAutomata *moves, const Descent *descent, Witness *move);

/* A bit for each place in which some move leaves the strip. */
unsigned places_that_leave(Pool *pool, const MoveAutomata *moves);
