/* Euclid's game (Cole and Davie, 1969): with piles a > b > 0, the player to move wins just when a / b exceeds
 * the golden ratio. Misère play differs only where the piles are equal, or one is empty. */
#include "base/bits.h"
#include "games/tuple_theorem.h"

static bool piles_win(mpz_srcptr one, mpz_srcptr other, bool misere) {
    const int order = mpz_cmp(one, other);
    if (!mpz_sgn(one) || !mpz_sgn(other))
        return misere;
    if (order == 0)
        return !misere;
    /* a > b * phi just when a * (a - b) > b^2. */
    if (is_word(one) && is_word(other)) {
        const uint64_t a = max_word(mpz_get_ui(one), mpz_get_ui(other));
        const uint64_t b = min_word(mpz_get_ui(one), mpz_get_ui(other));
        return (DoubleWord)a * (a - b) > (DoubleWord)b * b;
    }
    INTEGER(product);
    mpz_sub(product, one, other);
    mpz_mul(product, product, order > 0 ? one : other);
    mpz_abs(product, product);
    mpz_submul(product, order > 0 ? other : one, order > 0 ? other : one);
    return mpz_sgn(product) > 0;
}

static bool wins(const TuplePosition *position) {
    return piles_win(position->piles->items[0], position->piles->items[1], position->misere);
}

/* To leave twice the other pile or more never wins, so only the last two multiples are tried. In the named
 * game, only the first of two equal piles may be taken. */
static Status list_moves(const TuplePosition *position, mpz_srcptr target, bool first_only, MoveKeys *moves) {
    (void)target, (void)first_only;
    INTEGER(left);
    for (size_t pile = 0; pile < 2; pile++) {
        mpz_srcptr size = position->piles->items[pile];
        mpz_srcptr other = position->piles->items[1 - pile];
        if (!mpz_sgn(other) || compare(size, other) < (pile && position->is_named))
            continue;
        mpz_fdiv_r(left, size, other);
        for (unsigned count = 0; count < 2 && compare(left, size) < 0; count++, mpz_add(left, left, other))
            if (!piles_win(left, other, position->misere))
                TRY(keys_add_changes(position->context, moves, &(PileChange){pile, size, left}, 1));
    }
    return OK;
}

static bool is_pile(const MoveForm *form, const Expr *tree, size_t pile) {
    return tree->kind == EXPR_VARIABLE && tree->parameter < form->name_count &&
           form->piles_named[tree->parameter] == pile;
}

/* As x-k*y, with k from 0 or 1 on. */
static bool takes_multiples(const MoveForm *form) {
    const Result *const result = form->result;
    if (form->change_count != 1 || form->changes->is_carried || result->loop_count != 1 || result->condition)
        return false;
    const Item *const range = result->loops->sources;
    const Expr *const place = result->places[form->changes->from];
    if (result->loops->source_count != 1 || range->kind != ITEM_RANGE || range->second ||
        range->first->kind != EXPR_NUMBER || !is_word(range->first->number) ||
        mpz_cmp_ui(range->first->number, 1) > 0 || place->kind != EXPR_SUBTRACT ||
        place->right->kind != EXPR_MULTIPLY)
        return false;
    const Expr *const product = place->right;
    const bool is_k_first = expr_is_variable(product->left, result->loops->variable);
    return is_pile(form, place->left, form->changes->pile) &&
           is_pile(form, is_k_first ? product->right : product->left, 1 - form->changes->pile) &&
           (is_k_first || expr_is_variable(product->right, result->loops->variable));
}

static bool fits(MoveForms *forms) {
    unsigned piles = 0;
    for (const MoveForm *form = forms->items; forms->pile_count == 2 && form < forms->items + forms->count;
         form++) {
        if (!takes_multiples(form))
            return false;
        piles |= 1U << form->changes->pile;
    }
    return piles == 3;
}

#define WINNING_PAIRS "Unequal piles win just when the larger exceeds the smaller times the golden ratio."

static void say(Text *text, const TuplePosition *position) {
    (void)position;
    text_add_string(text, WINNING_PAIRS " With equal piles, the only move ends the game.");
}

static void explain(Text *text, const TuplePosition *position, bool first_wins, const Integers *left) {
    mpz_srcptr first = position->piles->items[0];
    mpz_srcptr second = position->piles->items[1];
    const char *const outcome = first_wins ? "wins" : "loses";
    if (!mpz_sgn(first) || !mpz_sgn(second)) {
        text_add(text, "A pile is empty, so there is no move, and the player with no move %s.", outcome);
    } else if (mpz_cmp(first, second) == 0) {
        text_add(text, "The piles are equal, so the only move ends the game, which %s.", outcome);
    } else {
        text_add(text, WINNING_PAIRS " In (%s, %s) it %s.", SHOWN(first), SHOWN(second),
                 first_wins ? "does" : "doesn't, and the one move leaves piles in which it does");
        if (left)
            text_add(text, " The move leaves %s, which loses.", brief_piles(left).text);
    }
}

const TupleTheorem euclid_theorem = {
    .name = "Cole and Davie",
    .game = NAMED_EUCLID,
    .covers_misere = true,
    .is_symmetric = true,
    .fits = fits,
    .wins = wins,
    .list_moves = list_moves,
    .say = say,
    .explain = explain,
};
