/* The moves that leave some value, in order, where the game and its moves are automata. */
#pragma once

#include "methods/automatic/proved.h"

/* It borrows the automata. `*finder` stays NULL on failure. */
Status move_finder_new(Context *context, const MoveAutomata *moves, const Automaton *game,
                       MoveFinder **finder);
void move_finder_free(MoveFinder *finder);

/* Replaces the key with that of the next move that leaves the value. */
Status find_next_move(MoveFinder *finder, const Integers *piles, uint32_t value, MoveKey *key, bool *found);
