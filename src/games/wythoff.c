/* Wythoff's game, and Fraenkel's wider ones, in which the amounts from both piles may differ by less than a.
 * The losing pair number n has the difference a*n, and the smaller pile floor(n * alpha), where alpha is (2 -
 * a + sqrt(a^2 + 4)) / 2: the golden ratio, if a is 1. Each number is in just one pair.
 *
 * In misère play with a > 1, the difference is a*n + 1, and the smaller pile floor(n * alpha + 1 / alpha).
 * With a = 1 it has (2, 2) and (0, 1) in place of (0, 0) and (1, 2). */
#include "analysis/arrows/translation.h"
#include "base/bits.h"
#include "games/tuple_theorem.h"

static bool is_plain(const TuplePosition *position) {
    return equals_word(position->constant, 1);
}

/* What each difference has beside a multiple of a. */
static unsigned long surplus(const TuplePosition *position) {
    return position->misere && !is_plain(position);
}

/* floor(x * alpha) = (x * (2 - a) + floor(sqrt(x^2 * (a^2 + 4)))) / 2. */
static void times_alpha(mpz_srcptr a, mpz_ptr result, mpz_srcptr x) {
    const uint64_t word = mpz_getlimbn(x, 0);
    const DoubleWord product = (DoubleWord)word * mpz_getlimbn(a, 0);
    if (is_word(x) && is_word(a) && word && product >> 62 == 0) { /* the same, in words */
        const DoubleWord square = product * product + 4 * (DoubleWord)word * word;
        const mp_limb_t limbs[] = {(uint64_t)square, (uint64_t)(square >> 64)};
        mp_limb_t root;
        mpn_sqrtrem(&root, NULL, limbs, limbs[1] ? 2 : 1);
        mpz_set_ui(result, word + (root - (uint64_t)product) / 2);
        return;
    }
    mpz_mul(result, x, x);
    if (equals_word(a, 1)) {
        mpz_mul_ui(result, result, 5);
    } else {
        INTEGER(factor);
        mpz_mul(factor, a, a);
        mpz_add_ui(factor, factor, 4);
        mpz_mul(result, result, factor);
    }
    mpz_sqrt(result, result);
    mpz_submul(result, x, a);
    mpz_fdiv_q_2exp(result, result, 1);
    mpz_add(result, result, x);
}

/* floor(x * alpha / a + (1 - 2 / a) * y). As 1 / alpha is (alpha + a - 2) / a, that serves both uses below.
 */
static void share_of_alpha(mpz_srcptr a, mpz_ptr result, mpz_srcptr x, mpz_srcptr y) {
    times_alpha(a, result, x);
    mpz_sub(result, result, y);
    if (equals_word(a, 1))
        return;
    mpz_sub(result, result, y);
    mpz_fdiv_q(result, result, a);
    mpz_add(result, result, y);
}

static void difference_of_pair(const TuplePosition *position, mpz_ptr difference, mpz_srcptr n) {
    mpz_mul(difference, n, position->constant);
    if (surplus(position))
        mpz_add_ui(difference, difference, 1);
}

static void smaller_of_pair(const TuplePosition *position, mpz_ptr smaller, mpz_srcptr n) {
    INTEGER(difference);
    if (surplus(position)) {
        difference_of_pair(position, difference, n);
        share_of_alpha(position->constant, smaller, difference, WORD(1));
    } else if (position->misere && mpz_cmp_ui(n, 1) <= 0) {
        mpz_set_ui(smaller, mpz_sgn(n) ? 0 : 2);
    } else {
        times_alpha(position->constant, smaller, n);
    }
}

/* With n the first pair whose smaller pile is at least x: either that is x; or x is a larger pile, and its
 * pair's number follows from counting the numbers below x. */
static void partner_of(const TuplePosition *position, mpz_ptr partner, mpz_srcptr x) {
    if (!surplus(position) && mpz_cmp_ui(x, position->misere ? 2 : 0) <= 0) {
        mpz_set_ui(partner, position->misere && !equals_word(x, 2) ? 1 - mpz_get_ui(x) : mpz_get_ui(x));
        return;
    }
    INTEGER(n);
    share_of_alpha(position->constant, n, x, x);
    mpz_add_ui(n, n, !surplus(position));
    for (smaller_of_pair(position, partner, n); compare(partner, x) < 0;
         smaller_of_pair(position, partner, n))
        mpz_add_ui(n, n, 1);
    const bool is_smaller = compare(partner, x) == 0;
    if (!is_smaller) {
        mpz_sub(n, x, n);
        mpz_add_ui(n, n, !surplus(position));
    }
    difference_of_pair(position, partner, n);
    (is_smaller ? mpz_add : mpz_sub)(partner, x, partner);
}

static bool wins(const TuplePosition *position) {
    mpz_srcptr x = position->piles->items[0];
    mpz_srcptr y = position->piles->items[1];
    INTEGER(n);
    INTEGER(smaller);
    mpz_sub(n, x, y);
    mpz_abs(n, n);
    mpz_sub_ui(n, n, surplus(position));
    if (!is_plain(position))
        mpz_fdiv_qr(n, smaller, n, position->constant);
    if (mpz_sgn(smaller))
        return true;
    smaller_of_pair(position, smaller, n);
    return compare(smaller, compare(x, y) < 0 ? x : y) != 0;
}

/* Adds the move from both piles to pair n, with its larger pile at `larger`, if that is legal. */
static Status add_move_to_pair(const TuplePosition *position, mpz_srcptr n, size_t larger, MoveKeys *moves) {
    const Integers *const piles = position->piles;
    INTEGER(high);
    INTEGER(low);
    difference_of_pair(position, high, n);
    mpz_sub(low, piles->items[larger], piles->items[1 - larger]);
    mpz_sub(low, low, high);
    if (mpz_sgn(n) < 0 || mpz_cmpabs(low, position->constant) >= 0)
        return OK;
    smaller_of_pair(position, low, n);
    mpz_add(high, high, low);
    const PileChange changes[] = {{0, piles->items[0], larger ? low : high},
                                  {1, piles->items[1], larger ? high : low}};
    return compare(changes[0].after, changes[0].before) < 0 &&
                   compare(changes[1].after, changes[1].before) < 0
               ? keys_add_changes(position->context, moves, changes, 2)
               : OK;
}

static Status list_moves(const TuplePosition *position, mpz_srcptr target, bool first_only, MoveKeys *moves) {
    (void)target;
    const Integers *const piles = position->piles;
    INTEGER(number);
    for (size_t pile = 0; pile < 2; pile++) {
        partner_of(position, number, piles->items[1 - pile]);
        if (compare(number, piles->items[pile]) < 0)
            TRY(keys_add_changes(position->context, moves, &(PileChange){pile, piles->items[pile], number},
                                 1));
        if (first_only && moves->count)
            return OK;
    }
    /* A move from both piles changes their difference by less than a. */
    mpz_sub(number, piles->items[0], piles->items[1]);
    mpz_tdiv_q(number, number, position->constant);
    mpz_abs(number, number);
    mpz_sub_ui(number, number, !is_plain(position));
    for (unsigned count = is_plain(position) ? 1 : 3; count--; mpz_add_ui(number, number, 1))
        for (size_t larger = 0; larger < 2; larger++)
            if (!is_plain(position) || larger == (compare(piles->items[0], piles->items[1]) < 0))
                TRY(add_move_to_pair(position, number, larger, moves));
    return OK;
}

static bool fits(MoveForms *forms) {
    unsigned rays = 0; /* a bit for each set of piles that one takes from */
    for (const MoveForm *form = forms->items; forms->pile_count == 2 && form < forms->items + forms->count;
         form++) {
        int64_t amounts[2];
        if (!form_is_ray(forms, form, amounts) || amounts[0] != 1 || amounts[1] != (form->change_count == 2))
            return false;
        rays |= form->change_count == 2 ? 4 : 1U << form->changes->pile;
    }
    return rays == 7;
}

static void say(Text *text, const TuplePosition *position) {
    if (is_plain(position)) {
        text_add(
            text,
            "A position loses just when its smaller pile is the difference times the golden ratio, rounded "
            "down%s.",
            position->misere ? "; but in misère play (0, 1) and (2, 2) lose in place of (0, 0) and (1, 2)"
                             : "");
        return;
    }
    text_add(
        text,
        "Let a = %s, and r = (2 - a + sqrt(a^2 + 4)) / 2. A position loses just when, for some whole n, its "
        "piles differ by a*n%s, and the smaller is n*r%s, rounded down.",
        SHOWN(position->constant), position->misere ? " + 1" : "", position->misere ? " + 1/r" : "");
}

static Brief difference_of(const Integers *piles) {
    INTEGER(difference);
    mpz_sub(difference, piles->items[0], piles->items[1]);
    mpz_abs(difference, difference);
    return brief(difference);
}

static void explain(Text *text, const TuplePosition *position, bool first_wins, const Integers *left) {
    mpz_srcptr x = position->piles->items[0];
    mpz_srcptr y = position->piles->items[1];
    const char *const outcome = first_wins ? "wins" : "loses";
    INTEGER(n);
    INTEGER(low);
    INTEGER(high);
    mpz_sub(n, x, y);
    mpz_abs(n, n);
    mpz_sub_ui(n, n, surplus(position));
    mpz_fdiv_qr(n, low, n, position->constant);
    say(text, position);
    if (mpz_sgn(low)) {
        text_add(text, " No such pair has the difference %s, so this one wins.",
                 difference_of(position->piles).text);
    } else {
        smaller_of_pair(position, low, n);
        difference_of_pair(position, high, n);
        mpz_add(high, high, low);
        text_add(text, " With the difference %s, that is (%s, %s), so this one %s.",
                 difference_of(position->piles).text, SHOWN(compare(x, y) < 0 ? low : high),
                 SHOWN(compare(x, y) < 0 ? high : low), outcome);
    }
    if (left)
        text_add(text, " The move leaves %s, the losing pair with the difference %s.", brief_piles(left).text,
                 difference_of(left).text);
}

const TupleTheorem wythoff_theorem = {
    .name = "Wythoff's pairs",
    .game = NAMED_WYTHOFF,
    .covers_misere = true,
    .is_symmetric = true,
    .fits = fits,
    .wins = wins,
    .list_moves = list_moves,
    .say = say,
    .explain = explain,
};
