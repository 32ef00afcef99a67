#include "query/coq_positions.h"

#include <inttypes.h>
#include <string.h>

#include "methods/automatic/numerations.h"
#include "methods/automatic/small_positions.h"
#include "positions/automata.h"
#include "proof/automata/claims.h"
#include "proof/own_induction.h"
#include "proof/tuple_verdict.h"

enum { BRIEF_STEPS = 1 << 25 };

/* Coq takes up to half a microsecond for each. */
enum { MOST_REHEARSAL_STEPS = 80 << 20 };

static Status decide_again(Solver *solver, const CoqPositionClaim *claim) {
    const TupleCertificate *const certificate = &claim->certificate;
    Context *const context = solver->context;
    if (claim->end) {
        TREE_STORE(store, context, claim->arguments);
        POOL(pool, context, claim->numeration);
        const Expr *const tree = about_places(&store, claim->claim, certificate->piles);
        TRY(store.builder.status);
        automaton_of_failures(&pool, tree, NULL, certificate->automaton);
        return pool.status;
    }
    POSITION_ORACLE(oracle, solver, certificate->question);
    __attribute__((cleanup(tuple_decision_clear)))
    TupleDecision decision = {context,
                              rule_definition(&solver->rule),
                              certificate->piles,
                              certificate->question,
                              claim->claim,
                              claim->arguments,
                              .values = {oracle_value, &oracle}};
    if (claim->is_by_strategy)
        return decide_by_own_arithmetic(&decision, &certificate->descent);
    return certificate->automaton
               ? decide_by_tuple_certificate(&decision, certificate)
               : decide_by_own_automata(&decision, &certificate->descent, claim->numeration);
}

/* No formula foresees how large a product of automata is, so the last claim is decided once more, in about
 * the way that Coq will. Where that takes long, Coq would take minutes. */
static Status write_positions(Solver *solver, const CoqPositionClaim *claims, size_t count, Text *source) {
    Context *const context = solver->context;
    TEXT(written);
    bool is_quick;
    TRY(write_coq_positions(context, &written, rule_definition(&solver->rule), claims, count));
    const Attempt attempt = attempt_begin(context, MOST_REHEARSAL_STEPS);
    TRY(attempt_end(context, attempt, decide_again(solver, &claims[count - 1]), &is_quick));
    if (!is_quick)
        return refuse_slow_proof(context);
    replace_source(source, &written);
    return OK;
}

/* Looks for so many steps for an automaton of the question that the claim's certificate names. */
static Status certify_positions(Solver *solver, CoqPositionClaim *claim, uint64_t steps) {
    ProvedAutomaton *found;
    const char *reason;
    TRY(solver_automaton(solver, claim->certificate.question, claim->certificate.piles, NULL, steps, &found,
                         &reason));
    if (!found)
        return UNDECIDED(solver->context, "Coq needs an automaton for this game, and %s", reason);
    claim->certificate = found->certificate;
    claim->numeration = found->certificate.automaton->numeration;
    return OK;
}

static Status write_by_automaton(Solver *solver, CoqPositionClaim claim, uint64_t steps, Text *source) {
    TRY(certify_positions(solver, &claim, steps));
    return write_positions(solver, &claim, 1, source);
}

/* The automaton is a table of the positions as far as the counterexample's total. */
static Status write_by_table(Solver *solver, CoqPositionClaim claim, Text *source) {
    TupleCertificate *const certificate = &claim.certificate;
    uint64_t total = 0;
    uint64_t heaviest = 0;
    for (size_t pile = 0; pile < certificate->piles; pile++) {
        total += clamp_to_word(claim.counterexample->items[pile], UINT16_MAX);
        heaviest = max_word(heaviest, (uint64_t)imaxabs(certificate->descent.weights[pile]));
    }
    claim.end = (int64_t)(total * heaviest + 1);
    POSITION_ORACLE(oracle, solver, certificate->question);
    POOL(pool, solver->context, claim.numeration);
    const Automaton *const table =
        automaton_of_small_positions(&pool, certificate, claim.end, oracle_value, &oracle);
    if (pool.status == TAKEAWAY_UNDECIDED)
        return UNDECIDED(
            solver->context,
            "the positions up to the counterexample are too many for Coq, or their nim-values too large");
    TRY(pool.status);
    Automaton view = *table;
    certificate->automaton = &view;
    return write_positions(solver, &claim, 1, source);
}

/* For a claim that is refuted, or that gives every position its value. */
static Status write_without_search(Solver *solver, CoqPositionClaim claim, Text *source) {
    const AutomatonRequest request = {solver->context, rule_definition(&solver->rule),
                                      claim.certificate.piles, .question = claim.certificate.question};
    TREE_STORE(store, solver->context, request.game.arguments);
    Relation relation;
    TRY(relation_of(&store, request.game, request.piles, &relation));
    TRY(find_descent_of(&request, &claim.certificate.descent));
    uint64_t numerations = numerations_in_tree(solver->context, claim.claim, claim.arguments) | 1 << 2;
    for (size_t i = 0; i < relation.count; i++)
        numerations |= numerations_in_tree(solver->context, relation.cases[i].condition, NULL);
    Status status = TAKEAWAY_UNDECIDED;
    for (; numerations && status == TAKEAWAY_UNDECIDED; numerations &= numerations - 1) {
        claim.numeration = numeration_at(lowest_bit(numerations));
        status = claim.counterexample ? write_by_table(solver, claim, source)
                                      : write_positions(solver, &claim, 1, source);
    }
    return status;
}

/* For a true claim that gives every position its value. Coq will need the measure that isl confirms here. */
static Status write_by_strategy(Solver *solver, CoqPositionClaim claim, Text *source) {
    TupleCertificate *const certificate = &claim.certificate;
    const AutomatonRequest request = {solver->context, rule_definition(&solver->rule), certificate->piles,
                                      .question = certificate->question};
    TRY(find_descent_of(&request, &certificate->descent));
    claim.is_by_strategy = true;
    TRY(decide_again(solver, &claim));
    return write_coq_positions(solver->context, source, request.game, &claim, 1);
}

Status verdict_of_positions(Solver *solver, const CoqPositionClaim *claim, Text *source) {
    Context *const context = solver->context;
    if ((!claim->counterexample && !gives_every_value(claim->claim)) || rule_has_history(&solver->rule))
        return write_by_automaton(solver, *claim, steps_for_proof(context), source);
    Status status = write_by_automaton(solver, *claim, BRIEF_STEPS, source);
    if (status == TAKEAWAY_UNDECIDED)
        status = write_without_search(solver, *claim, source);
    if (status != TAKEAWAY_UNDECIDED)
        return status;
    /* If a long search fails too, this reason says more. */
    char reason[MESSAGE_SIZE];
    memcpy(reason, context->message, sizeof reason);
    if (!claim->counterexample)
        status = write_by_strategy(solver, *claim, source);
    if (status == TAKEAWAY_UNDECIDED)
        status = write_by_automaton(solver, *claim, steps_for_proof(context), source);
    return status == TAKEAWAY_UNDECIDED ? UNDECIDED(context, "%s", reason) : status;
}

Status findings_of_positions(takeaway_game *game, CoqFindings *findings, Text *source) {
    Solver *const solver = game_solver(game);
    CoqValues *const values = &findings->values;
    CoqPositionClaim claims[] = {
        {findings->formulas[0], .certificate = {outcome_question(game), .piles = game_piles(game)}},
        {findings->formulas[1], .certificate = {NIM_VALUES, .piles = game_piles(game)}}};
    TRY(certify_positions(solver, &claims[0], steps_for_proof(solver->context)));
    TRY(write_positions(solver, claims, 1, source));
    if (*values == VALUES_UNWANTED)
        return OK;
    TEXT(fuller);
    Status status = certify_positions(solver, &claims[1], steps_for_proof(solver->context));
    if (status == OK)
        status = write_positions(solver, claims, 2, &fuller);
    if (status == OK) {
        replace_source(source, &fuller);
        *values = VALUES_STATED;
    }
    return status == TAKEAWAY_UNDECIDED ? OK : status;
}
