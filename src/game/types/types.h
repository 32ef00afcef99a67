/* The types of game. */
#pragma once

#include "game/board.h"

/* Whether the rule lets one take `amount`, which is from 1 to the pile. */
Status subtraction_allows(Context *context, const Rule *rule, mpz_srcptr pile, mpz_srcptr amount,
                          bool *allowed);

extern const GameType subtraction_game, splitting_game, wythoff_game, fibonacci_nim_game;

/* The most that a move in Fibonacci Nim may take. */
void fibonacci_nim_limit(const Rule *rule, PileState state, mpz_ptr limit);
