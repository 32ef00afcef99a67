/* Euclid's game (Cole and Davie, 1969): with piles a > b > 0, the player to move wins just when a / b exceeds
 * the golden ratio. Misère play differs only where the piles are equal, or one is empty. */
#include "positions/position.h"

static bool wins(mpz_srcptr one, mpz_srcptr other, bool misere) {
    const int order = mpz_cmp(one, other);
    if (!mpz_sgn(one) || !mpz_sgn(other))
        return misere;
    if (order == 0)
        return !misere;
    /* a > b * phi just when a * (a - b) > b^2. */
    INTEGER(product);
    mpz_sub(product, one, other);
    mpz_mul(product, product, order > 0 ? one : other);
    mpz_abs(product, product);
    mpz_submul(product, order > 0 ? other : one, order > 0 ? other : one);
    return mpz_sgn(product) > 0;
}

static Status solve(Position *position, bool *applies) {
    *applies = true;
    position->first_wins =
        wins(PILE(&position->board.piles, 0), PILE(&position->board.piles, 1), position_is_misere(position));
    return OK;
}

/* To leave twice the other pile or more never wins, so only the last two multiples are tried. */
static Status next_move(Position *position, size_t pile, Move *move, bool *found) {
    const Board *const board = &position->board;
    mpz_srcptr size = PILE(&board->piles, pile);
    mpz_srcptr other = PILE(&board->piles, 1 - pile);
    INTEGER(left);
    mpz_add_ui(left, size, 1);
    mpz_submul_ui(left, other, 2);
    raise_to(move->take, left);
    for (;; mpz_add_ui(move->take, move->take, 1)) {
        TRY(board_next_move(position->context, &position->solver->rule, board, pile, move, found));
        mpz_sub(left, size, move->take);
        if (!*found || !wins(left, other, position_is_misere(position)))
            return OK;
    }
}

const PositionMethod euclid_method = {ANSWER_EUCLID, SHAPES(SHAPE_EUCLID), IN_NORMAL_PLAY | IN_MISERE_PLAY,
                                      solve, next_move};
