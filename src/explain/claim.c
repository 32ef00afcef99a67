#include "explain/claim.h"

#include "game/legal.h"

/* The claimed value is looked for this far. */
enum { MOST_VALUES_TRIED = 1024, MOST_STRETCHES_LISTED = 6 };

void write_claim_proof(Text *text, const ClaimProof *proof) {
    const Spans *const tried = &proof->tried;
    start_sentence(text);
    if (proof->is_the_formula) {
        text_add_string(text, "The claim is the formula for that pattern.");
        return;
    }
    text_add(text, "The claim holds at pile%s ",
             tried->count == 1 && span_is_single(&tried->items[0]) ? "" : "s");
    const size_t listed = min_word(tried->count, MOST_STRETCHES_LISTED);
    for (size_t i = 0; i < listed; i++) {
        write_separator(text, i, listed + (listed < tried->count), "and");
        text_add(text, span_is_single(&tried->items[i]) ? "%s" : "%s to %s", SHOWN(tried->items[i].first),
                 SHOWN(tried->items[i].last));
    }
    if (listed < tried->count)
        text_add(text, " and %zu more stretches", tried->count - listed);
    text_add(text, ". At any other pile it has the same truth as %s pile%s before.", SHOWN(proof->period),
             equals_word(proof->period, 1) ? "" : "s");
}

static Status write_wrong_outcome(Text *text, const ClaimSearch *search, PileStrategy *strategy, bool loses) {
    MOVE(move);
    bool found;
    text_add(text, "the pile %s, which the claim rules out", wins_or_loses(!loses));
    if (loses)
        TRY(pile_next_move(search->context, strategy->rule, search->next, &move, &found));
    else
        TRY(strategy->method->next_move(strategy, search->next, WORD(0), &move, &found));
    text_add_string(text, !found  ? ": it has no move."
                          : loses ? ": every move lets the other player win; for one, taking "
                                  : ": taking ");
    if (found) {
        write_move(text, search->next, &move);
        text_add(text, ", which %s.", wins_or_loses(loses));
    }
    return OK;
}

/* The least value that would satisfy the claim is either reached by a move, or above one that isn't. */
static Status write_wrong_value(Text *text, const ClaimSearch *search, PileStrategy *strategy,
                                mpz_srcptr value) {
    text_add(text, "the pile has nim-value %s, which the claim rules out", SHOWN(value));
    INTEGER(claimed);
    bool holds = false;
    for (; !holds && mpz_cmp_ui(claimed, MOST_VALUES_TRIED) < 0; mpz_add_ui(claimed, claimed, !holds))
        TRY(claim_holds_with(search, search->next, claimed, &holds));
    MOVE(move);
    bool found = false;
    if (holds && mpz_cmp(claimed, value) < 0)
        TRY(strategy->method->next_move(strategy, search->next, claimed, &move, &found));
    if (!found) {
        text_add(text, ": its moves reach every smaller value, and none reaches %s.", SHOWN(value));
        return OK;
    }
    text_add(text, ". It can't be %s, for taking ", SHOWN(claimed));
    write_move(text, search->next, &move);
    text_add_string(text, ", which has that value.");
    return OK;
}

Status write_refutation(Text *text, const ClaimSearch *search, PileStrategy *strategy) {
    if (!(search->claim->uses & (USES_VALUE | USES_OUTCOME))) {
        text_add_string(text, "the claim is false there, whatever the game.");
        return OK;
    }
    INTEGER(value);
    Status status = strategy_value(strategy, search->next, value);
    if (status == OK)
        status = search->claim->uses & USES_VALUE
                     ? write_wrong_value(text, search, strategy, value)
                     : write_wrong_outcome(text, search, strategy, !mpz_sgn(value));
    /* The verdict stands even if the move that shows it is out of reach. */
    if (status != OK)
        text_add_string(text, ".");
    return status == TAKEAWAY_NO_MEMORY ? status : OK;
}
