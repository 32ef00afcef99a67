/* Wythoff's game: the losing pairs are floor(d * phi) and d more. Misère play has (0, 1) and (2, 2) in place
 * of (0, 0) and (1, 2). Each number, and each difference, is in one pair. */
#include "positions/position.h"

/* floor(x * phi) = (x + floor(sqrt(5 x^2))) / 2. */
static void times_phi(mpz_ptr result, mpz_srcptr x) {
    mpz_mul(result, x, x);
    mpz_mul_ui(result, result, 5);
    mpz_sqrt(result, result);
    mpz_add(result, result, x);
    mpz_fdiv_q_2exp(result, result, 1);
}

static void smaller_of_pair(mpz_ptr smaller, mpz_srcptr difference, bool misere) {
    if (misere && mpz_cmp_ui(difference, 1) <= 0)
        mpz_set_ui(smaller, mpz_sgn(difference) ? 0 : 2);
    else
        times_phi(smaller, difference);
}

/* With q = floor(x / phi): x is the smaller of the pair with difference q + 1, or else its partner is q. */
static void partner_of(mpz_ptr partner, mpz_srcptr x, bool misere) {
    if (mpz_cmp_ui(x, misere ? 2 : 0) <= 0) {
        mpz_set_ui(partner, misere && !equals_word(x, 2) ? 1 - mpz_get_ui(x) : mpz_get_ui(x));
        return;
    }
    INTEGER(difference);
    INTEGER(smaller);
    times_phi(partner, x);
    mpz_sub(partner, partner, x);
    mpz_add_ui(difference, partner, 1);
    times_phi(smaller, difference);
    if (mpz_cmp(smaller, x) == 0)
        mpz_add(partner, x, difference);
}

/* What taking from both piles would have to take to leave the losing pair with their difference. */
static void excess(const Position *position, mpz_ptr amount) {
    mpz_srcptr a = PILE(&position->board.piles, 0);
    mpz_srcptr b = PILE(&position->board.piles, 1);
    INTEGER(difference);
    mpz_sub(difference, a, b);
    mpz_abs(difference, difference);
    smaller_of_pair(amount, difference, position_is_misere(position));
    mpz_sub(amount, mpz_cmp(a, b) < 0 ? a : b, amount);
}

static Status solve(Position *position, bool *applies) {
    *applies = true;
    excess(position, position->wythoff.excess);
    position->first_wins = mpz_sgn(position->wythoff.excess) != 0;
    return OK;
}

static Status next_move(Position *position, size_t pile, Move *move, bool *found) {
    INTEGER(amount);
    if (pile == BOTH_PILES) {
        mpz_set(amount, position->wythoff.excess);
    } else {
        partner_of(amount, PILE(&position->board.piles, 1 - pile), position_is_misere(position));
        mpz_sub(amount, PILE(&position->board.piles, pile), amount);
    }
    *found = mpz_sgn(amount) > 0 && mpz_cmp(amount, move->take) >= 0;
    mpz_swap(move->take, amount);
    return OK;
}

const PositionMethod wythoff_method = {ANSWER_WYTHOFF, SHAPES(SHAPE_WYTHOFF), IN_NORMAL_PLAY | IN_MISERE_PLAY,
                                       solve, next_move};
