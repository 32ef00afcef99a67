/* Findings and verdicts as Coq files. */
#include "explain/coq/file.h"
#include "proof/claim.h"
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

Status query_coq_findings(takeaway_game *game, bool with_values, Text *source) {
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
    if (status == OK) {
        text_free(source);
        *source = fuller;
        fuller = (Text){0};
    }
    return status == TAKEAWAY_UNDECIDED ? OK : status;
}

Status query_coq_verdict(takeaway_game *game, const Expr *claim, mpz_srcptr upto, takeaway_report *report) {
    const Text *const fields = report->fields;
    TRY(query_verdict(game, claim, upto, report));
    TRY(report_status(report));
    if (verdict_kind(report->verdict) == TAKEAWAY_OPEN)
        return UNDECIDED(report->context, "the claim holds for n <= %s, but isn't proved. %s",
                         fields[TAKEAWAY_CHECKED_TO].characters, text_string(&fields[TAKEAWAY_REASON]));
    Solver *const solver = game_solver(game);
    CoqClaim stated = {claim_question(claim, game->convention), .claim = claim};
    INTEGER(pile);
    if (verdict_kind(report->verdict) == TAKEAWAY_REFUTED) {
        mpz_set_str(pile, fields[TAKEAWAY_COUNTEREXAMPLE].characters, 10);
        stated.counterexample = pile;
    } else {
        TRY(certify_claim(solver, &stated, NULL));
    }
    /* The claim may read parameters that the rule doesn't. */
    Rule rule = solver->rule;
    rule.arguments = game->context->parameters.values;
    return write_coq_file(report->context, &report->fields[TAKEAWAY_SOURCE], &rule, &stated, 1);
}
