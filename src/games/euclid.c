/* Euclid's game (Cole and Davie, 1969): with piles a > b > 0, the player to move wins just when a / b exceeds
 * the golden ratio. Misère play differs only where the piles are equal, or one is empty. */
#include "games/pair_theorem.h"

static bool piles_win(mpz_srcptr one, mpz_srcptr other, bool misere) {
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

static bool wins(const PairPosition *position) {
    return piles_win(PAIR_PILE(position, 0), PAIR_PILE(position, 1), position->misere);
}

/* To leave twice the other pile or more never wins, so only the last two multiples are tried. */
static Status next_move(const PairPosition *position, size_t pile, Move *move, bool *found) {
    mpz_srcptr size = PAIR_PILE(position, pile);
    mpz_srcptr other = PAIR_PILE(position, 1 - pile);
    INTEGER(left);
    mpz_add_ui(left, size, 1);
    mpz_submul_ui(left, other, 2);
    raise_to(move->take, left);
    for (;; mpz_add_ui(move->take, move->take, 1)) {
        TRY(board_next_move(position->context, position->rule, position->board, pile, move, found));
        mpz_sub(left, size, move->take);
        if (!*found || !piles_win(left, other, position->misere))
            return OK;
    }
}

#define WINNING_PAIRS "Unequal piles win just when the larger exceeds the smaller times the golden ratio."

static void explain(Text *text, const PairPosition *position, bool first_wins, const mpz_srcptr *left) {
    mpz_srcptr first = PAIR_PILE(position, 0);
    mpz_srcptr second = PAIR_PILE(position, 1);
    const char *const outcome = first_wins ? "wins" : "loses";
    if (!mpz_sgn(first) || !mpz_sgn(second)) {
        text_add(text, "A pile is empty, so there is no move, and the player with no move %s.", outcome);
    } else if (mpz_cmp(first, second) == 0) {
        text_add(text, "The piles are equal, so the only move ends the game, which %s.", outcome);
    } else {
        text_add(text, WINNING_PAIRS " In (%s, %s) it %s.", SHOWN(first), SHOWN(second),
                 first_wins ? "does" : "doesn't, and the one move leaves piles in which it does");
        if (left)
            text_add(text, " The move leaves (%s, %s), which loses.", SHOWN(left[0]), SHOWN(left[1]));
    }
}

const PairTheorem euclid_theorem = {"Cole and Davie",
                                    WINNING_PAIRS " With equal piles, the only move ends the game.", wins,
                                    next_move, explain};
