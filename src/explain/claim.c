#include "explain/claim.h"

#include "analysis/legal.h"

/* Values that would satisfy the claim are looked for this far. */
enum { MOST_VALUES_TRIED = 1024, MOST_VALUES_SHOWN = 4, MOST_STRETCHES_LISTED = 6 };
enum { MOST_VALUES_LOGGED = 6 };

void write_prover(Text *text, Numeration numeration) {
    if (numeration.digits)
        text_add(text, "about digits in %s, which automata decide.", numeration_name(numeration).text);
    else
        text_add_string(text, "of linear arithmetic, which isl decides.");
}

void write_claim_proof(Text *text, const ClaimProof *proof) {
    const Spans *const tried = &proof->tried;
    start_sentence(text);
    if (proof->way == WAY_SUBSTITUTION) {
        text_add_string(text, "With the game's formula put into it, the claim is a statement ");
        write_prover(text, proof->numeration);
        return;
    }
    if (proof->way == WAY_REMAINDERS) {
        text_add(
            text,
            "The claim holds below pile %s. From there on it would hold for any sets whose members have the "
            "remainders that those of its own have, as one period of %s shows.",
            SHOWN(proof->holds_below), SHOWN(proof->period));
        return;
    }
    if (proof->way == WAY_SAME_FORMULA) {
        text_add_string(text, "The claim is the formula for that pattern.");
        return;
    }
    if (proof->way == WAY_AUTOMATA) {
        text_add(text,
                 "The claim is an automaton over the pile's digits in %s, as the game is. Run side by "
                 "side, they reach no state in which it fails.",
                 numeration_name(proof->numeration).text);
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

void write_induction(Text *text, Question question, const char *subject, Numeration numeration) {
    text_add(text,
             "By induction on the pile: where %s gives each smaller pile its %s, the moves give this pile "
             "the one that is stated. That step is a statement ",
             subject, quantity_name(question));
    write_prover(text, numeration);
}

void write_linear_proof(Text *text, Question question) {
    write_induction(text, question, "the claim", IN_BASE(0));
}

void write_linear_refutation(Text *text, Question question, mpz_srcptr value) {
    if (asks_values(question))
        text_add(text, "the pile has nim-value %s", SHOWN(value));
    else
        text_add(text, "the pile %s", wins_or_loses(mpz_sgn(value)));
    text_add(text,
             ", which the claim rules out. That follows from its moves, as the claim gives each smaller pile "
             "its %s.",
             quantity_name(question));
}

static Status write_wrong_outcome(Text *text, const ClaimSearch *search, PileStrategy *strategy, bool loses) {
    MOVE(move);
    bool found;
    text_add(text, "the pile %s, which the claim rules out", wins_or_loses(!loses));
    if (rule_has_arrows(strategy->rule))
        return gives_up(strategy);
    if (loses)
        TRY(pile_next_move(search->context, strategy->rule, search->next, &move, &found));
    else
        TRY(strategy->method->next_move(strategy, search->next, WORD(0), &move, &found));
    text_add_string(text, !found  ? ": it has no move."
                          : loses ? ": every move lets the other player win; for one, taking "
                                  : ": taking ");
    if (found) {
        write_move(text, search->next, &move);
        text_add(text, ", which %s%s.", wins_or_loses(loses),
                 rule_has_history(strategy->rule) ? " after that move" : "");
    }
    return OK;
}

/* A move reaches each smaller value, so it shows those that would have satisfied the claim. */
static Status write_wrong_value(Text *text, const ClaimSearch *search, PileStrategy *strategy,
                                mpz_srcptr value) {
    text_add(text,
             "the pile has nim-value %s, and with that the claim is false. Its moves reach every smaller "
             "value, and none reaches %s",
             SHOWN(value), SHOWN(value));
    const uint64_t end = clamp_to_word(value, MOST_VALUES_TRIED);
    for (uint64_t other = 0, shown = 0; other < end && shown < MOST_VALUES_SHOWN; other++) {
        MOVE(move);
        bool found;
        TRY(claim_holds_with(search, search->next, WORD(other), &found));
        if (found)
            TRY(strategy->method->next_move(strategy, search->next, WORD(other), &move, &found));
        if (!found)
            continue;
        text_add_string(text, shown++ ? "; taking " : ": taking ");
        write_move(text, search->next, &move);
        text_add(text, ", of value %lu", other);
    }
    text_add_string(text, ".");
    return OK;
}

/* Passes on a source's values, and writes down each that is asked for. */
typedef struct {
    PositionValues source;
    Text *text;
    Quantity quantity;
    size_t count;
} ValueLog;

static Status log_value(void *data, const Integers *piles, mpz_ptr value) {
    ValueLog *const log = data;
    TRY(log->source.at(log->source.data, piles, value));
    if (log->count++ >= MOST_VALUES_LOGGED)
        return OK;
    text_add_string(log->text, log->count > 1 ? ", " : "");
    if (piles->count > 1)
        text_add_string(log->text, brief_piles(piles).text);
    else
        text_add(log->text, "pile %s", SHOWN(piles->items[0]));
    if (log->quantity == QUANTITY_NIM_VALUE)
        text_add(log->text, " has nim-value %s", SHOWN(value));
    else
        text_add(log->text, " %s", wins_or_loses(mpz_sgn(value)));
    return OK;
}

Status write_values_asked(Context *context, Text *text, const Expr *claim, const Integers *arguments,
                          PositionValues source, const Integers *piles) {
    ValueLog log = {source, text, claim_question(claim, CONVENTION_NORMAL).quantity, 0};
    mpz_srcptr variables[MAX_VARIABLES];
    INTEGER(value);
    bool holds;
    for (size_t i = 0; i < min_word(piles->count, MAX_VARIABLES); i++)
        variables[i] = piles->items[i];
    TRY(log_value(&log, piles, value));
    const Scope scope = {arguments,
                         piles->items[0],
                         value,
                         !mpz_sgn(value),
                         .variables = variables,
                         .piles = piles,
                         .elsewhere = &(PositionValues){log_value, &log}};
    TRY(expr_holds(context, claim, &scope, &holds));
    text_add(text, "%s, and with that the claim is false.",
             log.count > MOST_VALUES_LOGGED ? " and so on" : "");
    return OK;
}

static Status write_cause(Text *text, const ClaimSearch *search, PileStrategy *strategy) {
    INTEGER(value);
    bool other_outcome_holds = false;
    mpz_t pile = {*search->next};
    if (search->claim->uses & USES_ELSEWHERE)
        return write_values_asked(
            search->context, text, search->claim, search->arguments,
            (PositionValues){value_of_one_pile, &(PileValues){strategy_value, strategy}},
            &(Integers){&pile, .count = 1});
    if (search->claim->uses & (USES_VALUE | USES_OUTCOME))
        TRY(strategy_value(strategy, search->next, value));
    if (search->claim->uses & USES_VALUE)
        return write_wrong_value(text, search, strategy, value);
    TRY(claim_holds_with(search, search->next, WORD(!mpz_sgn(value)), &other_outcome_holds));
    if (other_outcome_holds)
        return write_wrong_outcome(text, search, strategy, !mpz_sgn(value));
    text_add_string(text, "the claim is false there, whatever the game.");
    if (!(search->claim->uses & (USES_VALUE | USES_OUTCOME)))
        text_add_string(
            text, " It doesn't speak of the game; to say which piles lose, start it with 'losing iff'.");
    return OK;
}

Status write_refutation(Text *text, const ClaimSearch *search, PileStrategy *strategy) {
    const size_t start = text->length;
    const Status status = write_cause(text, search, strategy);
    /* The verdict stands even if the move that shows it is out of reach. */
    if (status != OK)
        text_add_string(text, text->length > start ? "." : "the claim is false there.");
    return status == TAKEAWAY_NO_MEMORY ? status : OK;
}
