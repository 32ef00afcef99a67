/* The types of game. */
#pragma once

#include "game/board.h"

extern const GameType subtraction_game, splitting_game, wythoff_game, fibonacci_nim_game;

/* The most that a move in Fibonacci Nim may take. */
void fibonacci_nim_limit(const Rule *rule, PileState state, mpz_ptr limit);
