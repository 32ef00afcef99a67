/* The three verdicts. */
#include "api/claim.h"
#include "parse/expression_parser.h"

enum { DEFAULT_SEARCH = 1000000, DEFAULT_BRUTE_FORCE = 2000, FIRST_LOOK = 200 };

/* Running out of budget leaves a claim undecided, and the first such message says why. */
static Status tolerate(const Trial *trial, Status status, Text *obstacle) {
    if (status == TAKEAWAY_UNDECIDED && !obstacle->length)
        text_add(obstacle, "%s", trial->context->message);
    return status == TAKEAWAY_UNDECIDED ? text_status(trial->context, obstacle) : status;
}

static Status search_to(Trial *trial, mpz_srcptr last) {
    if (trial->refuted || mpz_cmp(trial->next, last) > 0)
        return OK;
    /* If the end is out of reach, a counterexample may still lie before it. */
    const Status status = strategy_expect(trial->strategy, last);
    TRY(status == TAKEAWAY_UNDECIDED ? OK : status);
    return claim_search(trial, last, clamp_to_word(last, END_UNCOUNTED - 1) + 1);
}

/* Cheap things first: a look at small piles, a proof that is at hand, the search, and only then a long hunt
 * for one. */
static Status try_claim(Trial *trial, mpz_srcptr upto, bool *proved, Text *reason, Text *obstacle) {
    TRY(tolerate(trial, search_to(trial, WORD(clamp_to_word(upto, FIRST_LOOK))), obstacle));
    if (trial->refuted || obstacle->length)
        return OK;
    const Cycle *cycle;
    TRY(tolerate(trial, solver_cycle(&trial->game->instances[0]->solver, trial->sense, EFFORT_BRIEF, &cycle),
                 obstacle));
    if (!strategy_has_theorem(trial->strategy))
        TRY(tolerate(trial, search_to(trial, upto), obstacle));
    if (!trial->refuted)
        TRY(tolerate(trial, claim_prove(trial, proved, reason), obstacle));
    return *proved ? OK : tolerate(trial, search_to(trial, upto), obstacle);
}

static Status try_strategy(Trial *trial, bool *proved, Text *reason, Text *obstacle) {
    PileStrategy *const strategy = trial->strategy;
    FACTS(facts);

    TRY(tolerate(trial, strategy->method->prove(strategy, trial->sense, &facts), obstacle));
    *proved = facts_are_periodic(&facts) || strategy_basis(strategy) == BASIS_CLOSED_FORM;
    if (*proved)
        strategy->method->explain(strategy, trial->sense, false, reason);
    return OK;
}

static Status report_undecided(Trial *trial, mpz_srcptr upto, const Text *obstacle, Text *fields) {
    if (mpz_sgn(trial->next) == 0)
        return UNDECIDED(trial->context, "%s", text_string(obstacle));
    mpz_sub_ui(trial->next, trial->next, 1);
    lower_to(trial->next, upto);
    text_add(&fields[TAKEAWAY_VERDICT], "undecided");
    text_add(&fields[TAKEAWAY_CHECKED_TO], "%Zd", trial->next);
    if (obstacle->length)
        text_add(&fields[TAKEAWAY_REASON], "The work stopped: %s.", obstacle->characters);
    else if (trial->claim && strategy_has_theorem(trial->strategy))
        text_add(&fields[TAKEAWAY_REASON],
                 "The claim and the game have no proved common period that is short enough to check.");
    else
        text_add(&fields[TAKEAWAY_REASON], "No period or formula is proved for this game.");
    return OK;
}

static Status judge(Trial *trial, mpz_srcptr upto, Text *fields) {
    mpz_srcptr searched = upto ? upto : WORD(DEFAULT_SEARCH);
    mpz_srcptr checked = upto ? upto : WORD(DEFAULT_BRUTE_FORCE);
    TEXT(obstacle);
    bool proved = false;
    if (trial->claim)
        TRY(try_claim(trial, searched, &proved, &fields[TAKEAWAY_REASON], &obstacle));
    else
        TRY(try_strategy(trial, &proved, &fields[TAKEAWAY_REASON], &obstacle));
    if (trial->refuted) {
        text_add(&fields[TAKEAWAY_VERDICT], "refuted");
        text_add(&fields[TAKEAWAY_COUNTEREXAMPLE], "%Zd", trial->next);
        return explain_refutation(trial, &fields[TAKEAWAY_REASON]);
    }
    uint64_t agreed = 0;
    if (proved || !trial->claim)
        TRY(check_against_brute_force(trial->strategy, checked, &agreed));
    if (!trial->claim)
        mpz_set_ui(trial->next, agreed);
    if (!proved)
        return report_undecided(trial, searched, &obstacle, fields);
    text_add(&fields[TAKEAWAY_VERDICT], "proved");
    if (agreed)
        text_add(&fields[TAKEAWAY_REASON], " Brute force agrees up to pile %lu.", agreed - 1);
    if (mpz_cmp_ui(checked, agreed) >= 0)
        text_add(&fields[TAKEAWAY_REASON], " Going on to pile %s would take it too long.",
                 brief(checked).text);
    return OK;
}

static Status verify(takeaway_game *game, const Expr *claim, mpz_srcptr upto, takeaway_report **report) {
    const bool for_values = claim && claim->uses & USES_VALUE;
    Trial trial = {game, &game->context->base, claim,
                   .sense = for_values ? SENSE_VALUES : outcome_sense(game)};
    if (upto && mpz_sgn(upto) < 0)
        return BAD_INPUT(trial.context, "a search can't end below pile 0");
    TRY(game_strategy(game, for_values, &trial.strategy));
    TRY(report_new(trial.context, report));
    mpz_inits(trial.next, trial.value, NULL);
    const Status status = judge(&trial, upto, (*report)->fields);
    mpz_clears(trial.next, trial.value, NULL);
    return report_finish(status, report);
}

takeaway_status takeaway_verify(takeaway_game *game, const char *claim, mpz_srcptr upto,
                                takeaway_report **report) {
    *report = NULL;
    Context *const context = &game->context->base;
    budget_resume(context);
    Expr *tree = NULL;
    Status status = claim ? parse_claim(context, &game->context->parameters, claim, &tree) : OK;
    if (status == OK)
        status = verify(game, tree, upto, report);
    expr_free(context, tree);
    return status;
}
