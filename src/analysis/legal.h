/* Legal moves under any rule, from its type of game. Moves are ordered by pile, then amount, then split. */
#pragma once

#include "analysis/board.h"

const GameType *game_type_of(const Syntax *syntax);

/* Bad input if the game needs another number of piles. */
Status board_check_size(Context *context, const Rule *rule, const Board *board);

/* Bad input unless there is a pile with this index. */
Status board_check_index(Context *context, const Board *board, size_t index);

/* Whether a move can be made on `pile`: an index, or BOTH_PILES. */
static inline bool is_pile_choice(const Rule *rule, const Board *board, size_t pile) {
    return pile < board->piles.count ||
           (pile == BOTH_PILES && game_type_of(rule->syntax)->moves_on_both_piles);
}

/* After the last choice, one that is none. */
static inline size_t next_pile_choice(const Board *board, size_t pile) {
    return pile == BOTH_PILES ? board->piles.count : pile + 1 == board->piles.count ? BOTH_PILES : pile + 1;
}

/* Makes `move` the least that comes after it, legal or not. */
void move_step_past(const Rule *rule, Move *move);

/* Each raises `move` to the first legal one: for a pile by itself, with this history or at the opening; and
 * for the board's pile at `index`, which may be BOTH_PILES. */
Status state_next_move(Context *context, const Rule *rule, mpz_srcptr pile, History history, Move *move,
                       bool *found);
Status pile_next_move(Context *context, const Rule *rule, mpz_srcptr pile, Move *move, bool *found);
Status board_next_move(Context *context, const Rule *rule, const Board *board, size_t index, Move *move,
                       bool *found);

/* Bad input, with the reason, unless the move is legal. Its split may be either part, and becomes the
 * smaller. */
Status board_check_move(Context *context, const Rule *rule, const Board *board, BoardMove *move);
