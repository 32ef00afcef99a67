/* Findings and verdicts as Coq files. */
#include <string.h>

#include "explain/coq/file.h"
#include "proof/claim.h"
#include "query/coq_family.h"
#include "query/coq_positions.h"
#include "query/formulas.h"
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
    if (rule_has_history(&solver->rule) && check.accepted->argument != ARGUMENT_STATES)
        return UNDECIDED(solver->context, "its histories have no finite table");
    TRY(solver_finite_pattern(solver, check.accepted, &claim->certificate));
    claim->pattern = &claim->certificate->pattern;
    if (claim->certificate->argument == ARGUMENT_ZERO_VALUES)
        claim->certificate = claim->certificate->inner;
    Expr *const formula =
        check.accepted->pattern.formula ? check.accepted->pattern.formula : claim->pattern->formula;
    if (room && formula)
        claim->claim = formula_claim(claim->question, formula, room);
    return claim->claim || pattern_is_periodic(claim->pattern) || pattern_rises(claim->pattern) ||
                   claim->pattern->automaton
               ? OK
               : UNDECIDED(solver->context,
                           "it is proved, but has no period, formula or automaton that Coq could state");
}

static Status write_with_values(Solver *solver, CoqClaim *claims, Text *source) {
    FormulaClaim room;
    TRY(certify_claim(solver, &claims[1], &room));
    return write_coq_file(solver->context, source, &solver->rule, claims, 2);
}

static Status findings_of_pile(takeaway_game *game, CoqValues *values, Text *source) {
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
    if (*values == VALUES_UNWANTED)
        return OK;
    TEXT(fuller);
    status = write_with_values(solver, claims, &fuller);
    if (status == OK) {
        replace_source(source, &fuller);
        *values = VALUES_STATED;
    }
    return status == TAKEAWAY_UNDECIDED ? OK : status;
}

static Status verdict_of_pile(takeaway_game *game, const CoqPositionClaim *claim, Text *source) {
    Solver *const solver = game_solver(game);
    CoqClaim stated = {claim->certificate.question, .claim = claim->claim};
    if (claim->counterexample)
        stated.counterexample = claim->counterexample->items[0];
    if (!claim->counterexample || rule_has_history(&solver->rule))
        TRY(certify_claim(solver, &stated, NULL));
    /* The claim may read parameters that the rule doesn't. */
    Rule rule = solver->rule;
    rule.arguments = claim->arguments;
    return write_coq_file(solver->context, source, &rule, &stated, 1);
}

/* The outcomes' formula may be linear, as it is where the moves have a huge common factor. */
static Status try_linear_findings(takeaway_game *game, Text *source, bool *is_written) {
    Solver *const solver = game_solver(game);
    const Question question = outcome_question(game);
    Check check;
    TRY(solver_proof(solver, question, &check));
    if (!check.accepted || !certificate_is_complete(check.accepted) || !check.accepted->pattern.formula)
        return OK;
    FormulaClaim room;
    const CoqPositionClaim claim = {formula_claim(question, check.accepted->pattern.formula, &room),
                                    solver->rule.arguments, .certificate = {question, .piles = 1}};
    return try_linear_verdict(game, &claim, source, is_written);
}

/* The lemmas for whole positions are the more general, so they have a try at a single pile too. If they fail
 * as well, the first reason is the one that is given, unless the rule has history. A NULL claim asks for the
 * findings. */
static Status write_file(takeaway_game *game, const CoqPositionClaim *claim, CoqValues *values,
                         Text *source) {
    Context *const context = &game->context->base;
    char reason[MESSAGE_SIZE] = "";
    bool is_written = false;
    if (!game_is_of_positions(game)) {
        const Attempt attempt = attempt_begin(context, NO_STEP_LIMIT);
        TRY(attempt_end(context, attempt,
                        claim ? verdict_of_pile(game, claim, source) : findings_of_pile(game, values, source),
                        &is_written));
        if (is_written)
            return OK;
    }
    if (!game_is_of_positions(game) && !rule_has_history(&game_solver(game)->rule)) {
        memcpy(reason, context->message, sizeof reason);
        TRY(claim ? try_linear_verdict(game, claim, source, &is_written)
                  : try_linear_findings(game, source, &is_written));
        if (is_written)
            return OK;
    }
    const Status status = claim ? verdict_of_positions(game_solver(game), claim, source)
                                : findings_of_positions(game, values, source);
    return status == TAKEAWAY_UNDECIDED && *reason ? UNDECIDED(context, "%s", reason) : status;
}

static Status find_if_values_are_proved(Solver *solver, CoqValues *values) {
    Check check;
    const Status status = solver_proof(solver, NIM_VALUES, &check);
    if (status == OK && check.accepted && certificate_is_complete(check.accepted))
        *values = VALUES_OMITTED;
    /* The file for the outcomes stands, even if the time is up. */
    return status == TAKEAWAY_UNDECIDED ? OK : status;
}

Status query_coq_findings(takeaway_game *game, bool with_values, Text *source, Text *omission) {
    TRY(game_enter_for_proof(game, outcome_question(game)));
    Solver *const solver = game_solver(game);
    CoqValues values =
        with_values && game->convention != CONVENTION_MISERE && !rule_has_history(&solver->rule)
            ? VALUES_WANTED
            : VALUES_UNWANTED;
    TEXT(file);
    TRY(write_file(game, NULL, &values, &file));
    if (values == VALUES_WANTED && !game_is_of_positions(game))
        TRY(find_if_values_are_proved(solver, &values));
    if (values == VALUES_OMITTED) {
        text_add_string(omission, "the nim-values are proved too, but can't be written for Coq, so the file "
                                  "states only the outcomes");
        text_add(source, "(* Note: %s. *)\n", text_string(omission));
    }
    text_add_string(source, text_string(&file));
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
    Status status = read_counterexample(report, &piles);
    const CoqPositionClaim stated = {claim,
                                     game->context->parameters.values,
                                     {claim_question(claim, game->convention), .piles = game_piles(game)},
                                     .counterexample = piles.count ? &piles : NULL};
    if (status == OK)
        status = write_file(game, &stated, NULL, &report->fields[TAKEAWAY_SOURCE]);
    integers_free(report->context, &piles);
    return status;
}
