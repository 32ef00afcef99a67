/* Staircase Nim: a move takes counters from one step to the one below, or off the lowest. It is Nim on the
 * odd steps, since whatever is moved onto one can be moved off it again. */
#include "analysis/arrows/translation.h"
#include "base/budget.h"
#include "games/tuple_theorem.h"

static void value(const TuplePosition *position, mpz_ptr sum) {
    mpz_set_ui(sum, 0);
    for (size_t step = 0; step < position->piles->count; step += 2)
        mpz_xor(sum, sum, position->piles->items[step]);
}

static bool wins(const TuplePosition *position) {
    INTEGER(sum);
    value(position, sum);
    return mpz_sgn(sum) != 0;
}

/* Moves an amount down from a step, if that has so many. Steps count from 0 here. */
static Status add_move(const TuplePosition *position, size_t step, mpz_srcptr amount, MoveKeys *moves) {
    const Integers *const piles = position->piles;
    if (step == piles->count || compare(amount, piles->items[step]) > 0)
        return OK;
    const size_t lower = step - (step > 0);
    INTEGER(left);
    INTEGER(below);
    mpz_sub(left, piles->items[step], amount);
    mpz_add(below, piles->items[lower], amount);
    const PileChange changes[] = {{lower, piles->items[lower], below}, {step, piles->items[step], left}};
    return keys_add_changes(position->context, moves, changes + !step, step ? 2 : 1);
}

static Status list_moves(const TuplePosition *position, mpz_srcptr target, bool first_only, MoveKeys *moves) {
    INTEGER(change);
    INTEGER(amount);
    value(position, change);
    mpz_xor(change, change, target);
    for (size_t step = 0; step < position->piles->count && !(first_only && moves->count); step += 2) {
        mpz_xor(amount, position->piles->items[step], change);
        mpz_sub(amount, amount, position->piles->items[step]);
        const bool needs_more = mpz_sgn(amount) > 0;
        mpz_abs(amount, amount);
        TRY(add_move(position, step + needs_more, amount, moves));
        TRY(budget_spend_inner(position->context, 16 * mpz_size(change)));
    }
    return OK;
}

/* The forms may come in any order, but each step must have just one. */
static bool fits(MoveForms *forms) {
    if (forms->count != forms->pile_count)
        return false;
    for (const MoveForm *form = forms->items; form < forms->items + forms->count; form++) {
        int64_t amounts[2];
        if (!form_is_ray(forms, form, amounts) ||
            !(form->change_count == 2
                  ? amounts[0] == -1 && amounts[1] == 1 && form->changes[0].pile + 1 == form->changes[1].pile
                  : amounts[0] == 1 && !form->changes->pile))
            return false;
        for (const MoveForm *other = forms->items; other < form; other++)
            if (other->changes[other->change_count - 1].pile == form->changes[form->change_count - 1].pile)
                return false;
    }
    return true;
}

static void say(Text *text, const TuplePosition *position) {
    (void)position;
    text_add_string(text, "A position loses just when the XOR of the piles on steps 1, 3, 5 and so on is 0.");
}

static void explain(Text *text, const TuplePosition *position, bool first_wins, const Integers *left) {
    INTEGER(sum);
    value(position, sum);
    say(text, position);
    text_add(text, " Here it is %s, so this one %s.", SHOWN(sum), first_wins ? "wins" : "loses");
    if (left)
        text_add(text, " The move leaves %s, where it is 0.", brief_piles(left).text);
}

const TupleTheorem staircase_theorem = {
    .name = "staircase Nim",
    .game = NAMED_STAIRCASE,
    .fits = fits,
    .wins = wins,
    .value = value,
    .list_moves = list_moves,
    .say = say,
    .explain = explain,
};
