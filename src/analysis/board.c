#include "analysis/board.h"

Status board_take(Context *context, const Rule *rule, Board *board, const BoardMove *move) {
    (void)rule;
    INTEGER(left);
    mpz_sub(left, PILE(&board->piles, move->pile), move->move.take);
    mpz_sub(left, left, move->move.split);
    if (mpz_sgn(move->move.split))
        TRY(piles_insert(context, &board->piles, move->pile + 1, move->move.split));
    return piles_set(context, &board->piles, move->pile, left);
}

Status check_plain_move(Context *context, const Move *move) {
    if (mpz_sgn(move->split))
        return BAD_INPUT(context, "this rule never splits a pile");
    return mpz_sgn(move->take) ? OK : BAD_INPUT(context, "a move must take at least 1");
}

bool next_plain_move(mpz_srcptr most, Move *move) {
    raise_to(move->take, WORD(1));
    return compare(move->take, most) <= 0;
}
