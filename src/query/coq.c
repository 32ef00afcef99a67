/* Findings and verdicts as Coq files. */
#include <string.h>

#include "explain/coq/file.h"
#include "proof/claim.h"
#include "query/coq_family.h"
#include "query/coq_positions.h"
#include "query/queries.h"

/* Gives the claim a certificate that the checker accepts, for every pile. Unless `room` is NULL, the claim
 * becomes the game's formula if it has one, which is held there. */
static Status certify_claim(Solver *solver, CoqClaim *claim, FormulaClaim *room) {
    Check check;
    TRY(solver_proof(solver, claim->question, &check));
    if (!check.accepted || !certificate_is_complete(check.accepted))
        return UNDECIDED(solver->context,
                         "no period, formula or automaton is proved for this game, so there is "
                         "nothing for Coq to check");
    TRY(solver_finite_pattern(solver, check.accepted, &claim->certificate));
    claim->pattern = &claim->certificate->pattern;
    if (claim->certificate->argument == ARGUMENT_ZERO_VALUES)
        claim->certificate = claim->certificate->inner;
    Expr *const formula =
        check.accepted->pattern.formula ? check.accepted->pattern.formula : claim->pattern->formula;
    if (room && formula)
        claim->claim = formula_claim(claim->question, formula, room);
    return claim->claim || pattern_is_periodic(claim->pattern) || claim->pattern->automaton
               ? OK
               : UNDECIDED(solver->context, "a period with a rise can't be written for Coq");
}

static Status write_with_values(Solver *solver, CoqClaim *claims, Text *source) {
    FormulaClaim room;
    TRY(certify_claim(solver, &claims[1], &room));
    return write_coq_file(solver->context, source, &solver->rule, claims, 2);
}

static Status findings_of_pile(takeaway_game *game, bool with_values, Text *source) {
    PileStrategy *strategy;
    TRY(game_strategy(game, outcome_question(game), &strategy));
    Solver *const solver = game_solver(game);
    FormulaClaim room;
    CoqClaim claims[] = {{.question = outcome_question(game)}, {.question = NIM_VALUES}};
    TRY(certify_claim(solver, claims, &room));
    Status status = write_coq_file(solver->context, source, &solver->rule, claims, 1);
    if (status == TAKEAWAY_UNDECIDED && claims->claim && claims->pattern->automaton &&
        !claims->pattern->formula) {
        claims->claim = NULL; /* the automaton is stated, where Coq can't prove that it has the formula */
        status = write_coq_file(solver->context, source, &solver->rule, claims, 1);
    }
    TRY(status);
    if (!with_values || game->convention == CONVENTION_MISERE)
        return OK;
    TEXT(fuller);
    status = write_with_values(solver, claims, &fuller);
    if (status == OK)
        replace_source(source, &fuller);
    return status == TAKEAWAY_UNDECIDED ? OK : status;
}

static Status verdict_of_pile(takeaway_game *game, const CoqPositionClaim *claim, Text *source) {
    Solver *const solver = game_solver(game);
    CoqClaim stated = {claim->certificate.question, .claim = claim->claim};
    if (claim->counterexample)
        stated.counterexample = claim->counterexample->items[0];
    else
        TRY(certify_claim(solver, &stated, NULL));
    /* The claim may read parameters that the rule doesn't. */
    Rule rule = solver->rule;
    rule.arguments = claim->arguments;
    return write_coq_file(solver->context, source, &rule, &stated, 1);
}

static bool has_lemmas_for_one_pile(const takeaway_game *game) {
    return !game_is_of_positions(game) && !rule_has_history(&game_solver(game)->rule);
}

/* The lemmas for whole positions are the more general, so they have a try at a single pile too. If they fail
 * as well, the first reason is the one that is given. A NULL claim asks for the findings. */
static Status write_file(takeaway_game *game, const CoqPositionClaim *claim, bool with_values, Text *source) {
    Context *const context = &game->context->base;
    char reason[MESSAGE_SIZE] = "";
    if (has_lemmas_for_one_pile(game)) {
        bool is_written;
        const Attempt attempt = attempt_begin(context, NO_STEP_LIMIT);
        TRY(attempt_end(context, attempt,
                        claim ? verdict_of_pile(game, claim, source)
                              : findings_of_pile(game, with_values, source),
                        &is_written));
        if (is_written)
            return OK;
        memcpy(reason, context->message, sizeof reason);
        if (claim)
            TRY(try_linear_verdict(game, claim, source, &is_written));
        if (is_written)
            return OK;
    }
    const Status status = claim ? verdict_of_positions(game_solver(game), claim, source)
                                : findings_of_positions(game, with_values, source);
    return status == TAKEAWAY_UNDECIDED && *reason ? UNDECIDED(context, "%s", reason) : status;
}

Status query_coq_findings(takeaway_game *game, bool with_values, Text *source) {
    TRY(game_enter_for_proof(game, outcome_question(game)));
    return write_file(game, NULL, with_values, source);
}

static Status read_counterexample(Context *context, const char *written, Integers *piles) {
    INTEGER(pile);
    for (int length; gmp_sscanf(written, "%Zd%n", pile, &length) == 1; written += strspn(written, ", ")) {
        TRY(integers_push(context, piles, pile));
        written += length;
    }
    return OK;
}

Status query_coq_verdict(takeaway_game *game, const Expr *claim, mpz_srcptr upto, takeaway_report *report) {
    const Text *const fields = report->fields;
    if (expr_uses(claim) & (USES_ELSEWHERE | USES_PERIOD | USES_INDEX))
        return UNDECIDED(report->context,
                         "a claim that reads other piles, a period or a sequence can't be written for Coq");
    TRY(query_verdict(game, claim, upto, report));
    TRY(report_status(report));
    if (verdict_kind(report->verdict) == TAKEAWAY_OPEN)
        return UNDECIDED(report->context, "the claim holds for %s <= %s, but isn't proved. %s",
                         game_piles(game) > 1 ? "a total" : "n", fields[TAKEAWAY_CHECKED_TO].characters,
                         text_string(&fields[TAKEAWAY_REASON]));
    Integers piles = {0};
    Status status =
        read_counterexample(report->context, text_string(&fields[TAKEAWAY_COUNTEREXAMPLE]), &piles);
    const CoqPositionClaim stated = {claim,
                                     game->context->parameters.values,
                                     {claim_question(claim, game->convention), .piles = game_piles(game)},
                                     .counterexample = piles.count ? &piles : NULL};
    if (status == OK)
        status = write_file(game, &stated, false, &report->fields[TAKEAWAY_SOURCE]);
    integers_free(report->context, &piles);
    return status;
}
