/* Why a counterexample is one. */
#include "api/claim.h"
#include "game/legal.h"

/* How far past the true value the claimed one is looked for. */
enum { MOST_VALUES_TRIED = 1024 };

static void write_move(mpz_srcptr pile, const Move *move, Text *text) {
    INTEGER(left);
    mpz_sub(left, pile, move->take);
    mpz_sub(left, left, move->split);
    text_add(text, "taking %s leaves %s", brief(move->take).text, brief(left).text);
    if (mpz_sgn(move->split))
        text_add(text, " and %s", brief(move->split).text);
}

static Status explain_outcome(const Trial *trial, Move *move, Text *text) {
    PileStrategy *const strategy = trial->strategy;
    const bool losing = mpz_sgn(trial->value) == 0;
    bool found;
    text_add(text, "the pile %s, which the claim rules out", losing ? "loses" : "wins");
    if (losing)
        TRY(rule_first_move(trial->context, strategy->rule, trial->next, move, &found));
    else
        TRY(strategy->method->next_move(strategy, trial->next, WORD(0), move, &found));
    text_add(text, !found   ? ": it has no move."
                   : losing ? ": every move lets the other player win; for one, "
                            : ": ");
    if (found) {
        write_move(trial->next, move, text);
        text_add(text, losing ? ", which wins." : ", which loses.");
    }
    return OK;
}

/* The least value that would satisfy the claim is either reached by a move, or above one that isn't. */
static Status explain_value(const Trial *trial, Move *move, Text *text) {
    INTEGER(claimed);
    bool holds = false;
    for (; !holds && mpz_cmp_ui(claimed, MOST_VALUES_TRIED) < 0; mpz_add_ui(claimed, claimed, !holds))
        TRY(claim_holds_with(trial, trial->next, claimed, &holds));
    bool found = false;
    text_add(text, "the pile has nim-value %s, which the claim rules out", brief(trial->value).text);
    if (holds && mpz_cmp(claimed, trial->value) < 0)
        TRY(trial->strategy->method->next_move(trial->strategy, trial->next, claimed, move, &found));
    if (!found) {
        text_add(text, ": its moves reach every smaller value, and none reaches %s.",
                 brief(trial->value).text);
        return OK;
    }
    text_add(text, ". It can't be %s, for ", brief(claimed).text);
    write_move(trial->next, move, text);
    text_add(text, ", which has that value.");
    return OK;
}

Status explain_refutation(const Trial *trial, Text *text) {
    if (!(trial->claim->uses & (USES_VALUE | USES_OUTCOME))) {
        text_add(text, "the claim is false there, whatever the game.");
        return OK;
    }
    Move move;
    mpz_inits(move.take, move.split, NULL);
    const Status status =
        (trial->sense == SENSE_VALUES ? explain_value : explain_outcome)(trial, &move, text);
    mpz_clears(move.take, move.split, NULL);
    /* The verdict stands even if the move that shows it is out of reach. */
    if (status != OK)
        text_add(text, ".");
    return status == TAKEAWAY_NO_MEMORY ? status : OK;
}
