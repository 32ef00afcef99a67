/* Making a move that a player names. Each refuses one that isn't legal, as bad input. `move` is scratch. */
#pragma once

#include "positions/position.h"

/* `pile` may be TAKEAWAY_BOTH_PILES. `split` is 0, or either part of what is left. */
Status play_amount(Position *position, size_t pile, mpz_srcptr take, mpz_srcptr split, BoardMove *move);

/* The move that leaves these piles. */
Status play_to(Position *position, const mpz_srcptr *piles, size_t count, BoardMove *move);

/* The first pile of the game that holds this one, which it turns to. */
Status enter_game_at(Position *position, size_t pile, size_t *start, size_t *end);
