/* Legal moves under a plain rule, from its type of game. Moves are ordered by pile, then amount, then split.
 */
#pragma once

#include "analysis/board.h"

/* Bad input if the game needs another number of piles. */
Status check_pile_count(Context *context, const Syntax *written, size_t count);

/* Bad input unless there is a pile with this index. */
Status board_check_index(Context *context, const Board *board, size_t index);

/* Makes `move` the least that comes after it, legal or not. */
void move_step_past(const Rule *rule, Move *move);

/* Each raises `move` to the first legal one: with this history, or at the opening. */
Status state_next_move(Context *context, const Rule *rule, mpz_srcptr pile, History history, Move *move,
                       bool *found);
Status pile_next_move(Context *context, const Rule *rule, mpz_srcptr pile, Move *move, bool *found);

/* Bad input, with the reason, unless the move is legal. It takes no more than its pile. Its split may be
 * either part, and becomes the smaller. */
Status board_check_move(Context *context, const Rule *rule, const Board *board, BoardMove *move);
