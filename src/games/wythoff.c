/* Wythoff's game: the losing pairs are floor(d * phi) and d more. Misère play has (0, 1) and (2, 2) in place
 * of (0, 0) and (1, 2). Each number, and each difference, is in one pair. */
#include "games/pair_theorem.h"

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

/* The note is what taking from both piles would have to take, to leave the losing pair with their difference.
 * It may be negative. */
static bool wins(const PairPosition *position) {
    mpz_srcptr a = PAIR_PILE(position, 0);
    mpz_srcptr b = PAIR_PILE(position, 1);
    INTEGER(difference);
    mpz_sub(difference, a, b);
    mpz_abs(difference, difference);
    smaller_of_pair(position->note, difference, position->misere);
    mpz_sub(position->note, mpz_cmp(a, b) < 0 ? a : b, position->note);
    return mpz_sgn(position->note) != 0;
}

static Status next_move(const PairPosition *position, size_t pile, Move *move, bool *found) {
    INTEGER(amount);
    if (pile == BOTH_PILES) {
        mpz_set(amount, position->note);
    } else {
        partner_of(amount, PAIR_PILE(position, 1 - pile), position->misere);
        mpz_sub(amount, PAIR_PILE(position, pile), amount);
    }
    *found = mpz_sgn(amount) > 0 && mpz_cmp(amount, move->take) >= 0;
    mpz_swap(move->take, amount);
    return OK;
}

static Brief difference_of(mpz_srcptr a, mpz_srcptr b) {
    INTEGER(difference);
    mpz_sub(difference, a, b);
    mpz_abs(difference, difference);
    return brief(difference);
}

#define LOSING_PAIRS \
    "A position loses just when its smaller pile is the difference times the golden ratio, rounded down"
#define IN_MISERE "; but in misère play (0, 1) and (2, 2) lose in place of (0, 0) and (1, 2)"

static void explain(Text *text, const PairPosition *position, bool first_wins, const mpz_srcptr *left) {
    INTEGER(first);
    INTEGER(second);
    mpz_sub(first, PAIR_PILE(position, 0), position->note);
    mpz_sub(second, PAIR_PILE(position, 1), position->note);
    text_add(text, LOSING_PAIRS "%s. With the difference %s, that is (%s, %s), so this one %s.",
             position->misere ? IN_MISERE : "", difference_of(first, second).text, SHOWN(first),
             SHOWN(second), first_wins ? "wins" : "loses");
    if (left)
        text_add(text, " The move leaves (%s, %s), the losing pair with the difference %s.", SHOWN(left[0]),
                 SHOWN(left[1]), difference_of(left[0], left[1]).text);
}

const PairTheorem wythoff_theorem = {"Wythoff's pairs", LOSING_PAIRS IN_MISERE ".", wins, next_move, explain};
