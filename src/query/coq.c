/* Findings and verdicts as Coq files. */
#include "explain/coq/file.h"
#include "proof/claim.h"
#include "query/queries.h"

/* Gives the claim a certificate that the checker accepts, for every pile. */
static Status certify_claim(Solver *solver, CoqClaim *claim) {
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
    return OK;
}

/* `room` holds the claim, where the pattern has a formula. */
static Status find_claim(Solver *solver, Question question, FormulaClaim *room, CoqClaim *claim) {
    *claim = (CoqClaim){.question = question};
    TRY(certify_claim(solver, claim));
    const Pattern *const pattern = claim->pattern;
    claim->claim = pattern->formula ? formula_claim(question, pattern->formula, room) : NULL;
    return claim->claim || pattern_is_periodic(pattern) || pattern->automaton
               ? OK
               : UNDECIDED(solver->context, "a period with a rise can't be written for Coq");
}

static Status write_with_values(Solver *solver, CoqClaim *claims, Text *source) {
    FormulaClaim room;
    TRY(find_claim(solver, NIM_VALUES, &room, &claims[1]));
    return write_coq_file(solver->context, source, &solver->rule, claims, 2);
}

Status query_coq_findings(takeaway_game *game, bool with_values, Text *source) {
    PileStrategy *strategy;
    TRY(game_strategy(game, outcome_question(game), &strategy));
    Solver *const solver = game_solver(game);
    FormulaClaim room;
    CoqClaim claims[2];
    TRY(find_claim(solver, outcome_question(game), &room, &claims[0]));
    TRY(write_coq_file(solver->context, source, &solver->rule, claims, 1));
    if (!with_values || game->convention == CONVENTION_MISERE)
        return OK;
    TEXT(fuller);
    const Status status = write_with_values(solver, claims, &fuller);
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
TRY(certify_claim(solver, &stated));
}
    /* The claim may read parameters that the rule doesn't. */
    Rule rule = solver->rule;
    rule.arguments = game->context->parameters.values;
    return write_coq_file(report->context, &report->fields[TAKEAWAY_SOURCE], &rule, &stated, 1);
}
