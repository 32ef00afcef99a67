/* Wythoff's game: take any amount from one of two piles, or the same from both. */
#include "analysis/types/types.h"

static Status next_move(Context *context, const Rule *rule, PileState state, Move *move, bool *found) {
    (void)context, (void)rule;
    *found = next_plain_move(state.pile, move);
    return OK;
}

static Status check_move(Context *context, const Rule *rule, PileState state, const Move *move) {
    (void)rule, (void)state;
    return check_plain_move(context, move);
}

static Status play(Context *context, const Rule *rule, Board *board, const BoardMove *move) {
    if (move->pile != BOTH_PILES)
        return board_take(context, rule, board, move);
    TRY(board_take(context, rule, board, &(BoardMove){0, move->move}));
    return board_take(context, rule, board, &(BoardMove){1, move->move});
}

const GameType wythoff_game = {
    .name = "Wythoff's game",
    .pile_count = 2,
    .moves_on_both_piles = true,
    .next_move = next_move,
    .check_move = check_move,
    .play = play,
};
