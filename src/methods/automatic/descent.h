/* Finding a measure that every move lowers. */
#pragma once

#include "proof/automata/moves.h"

/* Gives each place an end, below which it lies wherever there is a move; or 0, if no small one is seen. */
Status find_move_bounds(Context *context, const MoveAutomata *moves, Strip *bounds);

/* With those bounds. It is undecided if it finds none. */
Status find_descent(Context *context, const MoveAutomata *moves, const Strip *bounds, Descent *descent);
