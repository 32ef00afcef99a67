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

const GameType wythoff_game = {
    .name = "Wythoff's game",
    .moves_on_both_piles = true,
    .next_move = next_move,
    .check_move = check_move,
};
