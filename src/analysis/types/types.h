/* The types of game. */
#pragma once

#include "analysis/board.h"

/* Whether the rule lets one take `amount`, which is from 1 to the pile. */
Status subtraction_allows(Context *context, const Rule *rule, mpz_srcptr pile, mpz_srcptr amount,
                          bool *allowed);

extern const GameType subtraction_game, splitting_game, history_game;
