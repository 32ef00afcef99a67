/* Euclid's game: take a multiple of the smaller pile from the larger, or from the first if they are equal. */
#include "analysis/types/types.h"

static bool is_larger(PileState state) {
    const int order = mpz_cmp(state.pile, state.other);
    return order > 0 || (order == 0 && state.is_first);
}

static Status next_move(Context *context, const Rule *rule, PileState state, Move *move, bool *found) {
    (void)context, (void)rule;
    *found = mpz_sgn(state.other) && is_larger(state);
    if (!*found)
        return OK;
    raise_to(move->take, WORD(1));
    mpz_cdiv_q(move->take, move->take, state.other);
    mpz_mul(move->take, move->take, state.other);
    *found = mpz_cmp(move->take, state.pile) <= 0;
    return OK;
}

static Status check_move(Context *context, const Rule *rule, PileState state, const Move *move) {
    (void)rule;
    TRY(check_plain_move(context, move));
    if (!mpz_sgn(state.other))
        return BAD_INPUT(context, "the game is over, as a pile is empty");
    if (!is_larger(state))
        return BAD_INPUT(context, "a move takes from the larger pile, or from the first if they are equal");
    return mpz_divisible_p(move->take, state.other)
               ? OK
               : BAD_INPUT(context, "a move takes a multiple of the other pile, %s", brief(state.other).text);
}

const GameType euclid_game = {
    .name = "Euclid's game",
    .next_move = next_move,
    .check_move = check_move,
};
