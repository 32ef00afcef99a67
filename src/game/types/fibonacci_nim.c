/* Fibonacci Nim: take at most a multiple of the last move, and at the opening anything but the whole pile. */
#include "game/types/types.h"

void fibonacci_nim_limit(const Rule *rule, PileState state, mpz_ptr limit) {
    if (mpz_sgn(state.last))
        mpz_mul(limit, state.last, rule->factor);
    else
        mpz_sub_ui(limit, state.pile, mpz_sgn(state.pile) > 0);
    lower_to(limit, state.pile);
}

static Status next_move(Context *context, const Rule *rule, PileState state, Move *move, bool *found) {
    (void)context;
    INTEGER(limit);
    fibonacci_nim_limit(rule, state, limit);
    *found = next_plain_move(limit, move);
    return OK;
}

static Status check_move(Context *context, const Rule *rule, PileState state, const Move *move) {
    TRY(check_plain_move(context, move));
    INTEGER(limit);
    fibonacci_nim_limit(rule, state, limit);
    if (mpz_cmp(move->take, limit) <= 0)
        return OK;
    return mpz_sgn(state.last) ? BAD_INPUT(context, "after a move of %s, at most %s may be taken",
                                           brief(state.last).text, brief(limit).text)
                               : BAD_INPUT(context, "the opening move may not take the whole pile");
}

static Status play(Context *context, Board *board, const BoardMove *move) {
    TRY(board_take(context, board, move));
    mpz_set(board->last, move->move.take);
    return OK;
}

const GameType fibonacci_nim_game = {
    .name = "Fibonacci Nim",
    .pile_count = 1,
    .remembers_last_move = true,
    .next_move = next_move,
    .check_move = check_move,
    .play = play,
};
