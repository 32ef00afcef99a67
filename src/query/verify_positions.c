/* Offers a verdict on whole positions each kind of argument, the cheap ones first, and puts the result in
 * words. */
#include "explain/automaton.h"
#include "explain/certificate.h"
#include "explain/claim.h"
#include "methods/automatic/numerations.h"
#include "positions/automata.h"
#include "proof/brute_force.h"
#include "proof/checker.h"
#include "proof/own_induction.h"
#include "proof/tuple_verdict.h"
#include "query/queries.h"
#include "query/verify_lemma.h"

/* In positions. */
enum { FIRST_LOOK = 500, SECOND_LOOK = 5000, DEFAULT_SEARCH = 1000000 };

enum { BRIEF_STEPS = 1 << 25, LONG_STEPS = 1 << 28 };

typedef struct {
    Solver *solver;
    TupleDecision decision;
    Descent descent;
    const TupleCertificate *certificate; /* NULL until one is found */
    Check of_one_pile;                   /* in a sum */
    Text obstacle;                       /* why the last prover that was tried gave up */
    Text lemma;                          /* a formula that was found for the values */
} PositionCheck;

static void check_clear(PositionCheck *self) {
    tuple_decision_clear(&self->decision);
    text_free(&self->obstacle);
    text_free(&self->lemma);
}

/* Running into a limit, even the timeout, is no failure here. */
static Status tolerate_quietly(Context *context, Attempt attempt, Status status) {
    bool has_ended;
    attempt_end(context, attempt, status, &has_ended);
    return status == TAKEAWAY_UNDECIDED ? OK : status;
}

/* The same, and the limit becomes the reason why the claim is undecided. */
static Status tolerate(PositionCheck *self, Attempt attempt, Status status) {
    Context *const context = self->solver->context;
    TRY(tolerate_quietly(context, attempt, status));
    if (status == OK)
        return OK;
    text_shorten(&self->obstacle, 0);
    text_add_string(&self->obstacle, context->message);
    return text_status(context, &self->obstacle);
}

#define WITHIN(steps, call)                                                  \
    do {                                                                     \
        const Attempt attempt = attempt_begin(self->solver->context, steps); \
        TRY(tolerate(self, attempt, call));                                  \
    } while (0)

static Status use_certificate(PositionCheck *self, uint64_t steps) {
    TupleDecision *const decision = &self->decision;
    ProvedAutomaton *found;
    const char *reason;
    if (decision->verdict || self->certificate)
        return OK;
    TRY(solver_automaton(self->solver, decision->question, decision->piles, NULL, steps, &found, &reason));
    if (!found)
        return UNDECIDED(decision->context, "%s", reason);
    self->certificate = &found->certificate;
    return decide_by_tuple_certificate(decision, self->certificate);
}

static Status use_nim_values(PositionCheck *self) {
    if (!self->decision.verdict)
        TRY(solver_proof_for_sum(self->solver, self->decision.question.convention, &self->of_one_pile));
    return self->of_one_pile.accepted ? decide_by_nim_values(&self->decision, &self->of_one_pile) : OK;
}

static Status use_own_automata(PositionCheck *self, uint64_t steps) {
    TupleDecision *const decision = &self->decision;
    const uint64_t hinted = numerations_in_tree(decision->context, decision->claim, decision->arguments);
    for (uint64_t rest = hinted | 1 << 2 | 1 << 10; rest && !decision->verdict; rest &= rest - 1) {
        const Numeration numeration = numeration_at(lowest_bit(rest));
        if (hinted >> lowest_bit(rest) & 1 || numeration.digits == 2) {
            WITHIN(steps, decide_by_own_automata(decision, &self->descent, numeration));
            continue;
        }
        /* Nothing points to this base, so its failure would explain nothing. */
        const Attempt attempt = attempt_begin(decision->context, BRIEF_STEPS / 4);
        TRY(tolerate_quietly(decision->context, attempt,
                             decide_by_own_automata(decision, &self->descent, numeration)));
    }
    return OK;
}

static Status find_descent(PositionCheck *self) {
    const TupleDecision *const decision = &self->decision;
    return find_descent_of(&(AutomatonRequest){decision->context, decision->game, decision->piles,
                                               .question = decision->question},
                           &self->descent);
}

static Status use_found_formula(PositionCheck *self) {
    TupleDecision *const decision = &self->decision;
    Context *const context = decision->context;
    const PlaceNames names = place_names(self->solver->rule.written, min_word(decision->piles, MOST_PLACES));
    TREE_STORE(store, context, decision->game.arguments);
    const Expr *lemma;
    TRY(lemma_from_values(
        &store,
        &(LemmaRequest){decision->game, decision->piles, decision->question, decision->values, names.names},
        &lemma, &self->lemma));
    if (!lemma)
        return OK;
    TRY(find_descent(self));
    bool is_decided;
    const Attempt attempt = attempt_begin(context, LONG_STEPS);
    TRY(attempt_end(context, attempt, decide_by_tuple_lemma(decision, lemma, &self->descent, IN_BASE(2)),
                    &is_decided));
    return decide_by_tuple_lemma(decision, lemma, &self->descent, IN_BASE(0));
}

static Status try_claim(PositionCheck *self, mpz_srcptr upto) {
    TupleDecision *const decision = &self->decision;
    const uint64_t last = upto ? clamp_to_word(upto, UINT32_MAX) : UINT32_MAX;
    const bool is_whole = gives_every_value(decision->claim) && !rule_has_history(&self->solver->rule);
    WITHIN(BRIEF_STEPS, decide_by_positions(decision, last, FIRST_LOOK));
    if (is_whole && !decision->verdict) {
        WITHIN(BRIEF_STEPS, find_descent(self));
        TRY(use_own_automata(self, BRIEF_STEPS));
    }
    WITHIN(NO_STEP_LIMIT, use_certificate(self, BRIEF_STEPS));
    WITHIN(LONG_STEPS, use_nim_values(self));
    if (is_whole)
        WITHIN(NO_STEP_LIMIT, decide_by_own_arithmetic(decision, &self->descent));
    WITHIN(NO_STEP_LIMIT, use_certificate(self, steps_for_proof(decision->context)));
    if (is_whole)
        TRY(use_own_automata(self, LONG_STEPS));
    Context *const context = decision->context;
    if (!decision->verdict && !self->certificate) { /* its failure would explain nothing */
        const Attempt attempt = attempt_begin(context, NO_STEP_LIMIT);
        TRY(tolerate_quietly(context, attempt, use_found_formula(self)));
    }
    const Attempt search = attempt_begin(context, upto                ? NO_STEP_LIMIT
                                                  : decision->verdict ? BRIEF_STEPS
                                                                      : LONG_STEPS);
    const Status status = decide_by_positions(decision, last,
                                              upto                ? END_UNCOUNTED
                                              : decision->verdict ? SECOND_LOOK
                                                                  : DEFAULT_SEARCH);
    /* The search must end somewhere, so why it did says nothing about the proof. */
    return decision->next_total ? tolerate_quietly(context, search, status) : tolerate(self, search, status);
}

/* The method's own values must be the automaton's. */
static Status compare_with_certificate(const PositionCheck *self) {
    const TupleDecision *const decision = &self->decision;
    const uint64_t side = 2 + 64 / (decision->piles * decision->piles);
    uint64_t sides[MOST_PLACES];
    int64_t words[MOST_PLACES] = {0};
    WordView views[MOST_PLACES];
    mpz_t places[MOST_PLACES];
    INTEGER(value);
    do {
        for (size_t i = 0; i < MOST_PLACES; i++) {
            sides[i] = side;
            *places[i] = *view_word(&views[i], (uint64_t)words[i]);
        }
        const Integers piles = {places, .count = decision->piles};
        uint32_t label;
        TRY(automaton_label_of(decision->context, self->certificate->automaton, &piles, &label));
        TRY(decision->values.at(decision->values.data, &piles, value));
        if (!equals_word(value, label))
            return REJECT(decision->context, "its method gives %s another value", brief_piles(&piles).text);
    } while (next_piles(decision->piles, sides, words));
    return OK;
}

static Status write_cause(const PositionCheck *self, Text *reason) {
    const TupleDecision *const decision = &self->decision;
    INTEGER(value);
    if (!(decision->claim->uses & (USES_VALUE | USES_OUTCOME))) {
        text_add_string(reason, "the claim is false there. It doesn't speak of the game; to say which "
                                "positions lose, start it with 'losing iff'.");
    } else if (decision->claim->uses & USES_ELSEWHERE) {
        return write_values_asked(decision->context, reason, decision->claim, decision->arguments,
                                  decision->values, &decision->counterexample);
    } else if (decision->grounds == BY_POSITIONS) {
        TRY(decision->values.at(decision->values.data, &decision->counterexample, value));
        if (asks_values(decision->question))
            text_add(reason, "the position has nim-value %s, and with that the claim is false.",
                     SHOWN(value));
        else
            text_add(reason, "the position %s, and with that the claim is false.",
                     wins_or_loses(mpz_sgn(value)));
    } else {
        text_add(reason,
                 decision->grounds == BY_LEMMA
                     ? "the claim is false with the %s that the game's formula gives it."
                 : decision->grounds == BY_CERTIFICATE || decision->grounds == BY_NIM_VALUES
                     ? "the claim is false with the %s that the game's automaton gives it."
                     : "the claim is right at each smaller position, and from those the moves give this one "
                       "another %s.",
                 quantity_name(decision->question));
    }
    return OK;
}

static Status write_grounds(const PositionCheck *self, takeaway_report *report) {
    Text *const reason = &report->fields[TAKEAWAY_REASON];
    Text *const unchecked = &report->fields[TAKEAWAY_UNCHECKED];
    const TupleDecision *const decision = &self->decision;
    const PlaceNames names = place_names(self->solver->rule.written, decision->piles);
    const Brief numeration = numeration_name(decision->numeration);
    if (decision->grounds == BY_NIM_VALUES) {
        TRY(write_summary(decision->context, reason, &self->solver->rule, self->of_one_pile.accepted));
        text_add(reason,
                 " A position's nim-value is the XOR of its piles', which an automaton reads off their "
                 "digits in %s.",
                 numeration.text);
        write_trust(reason, &self->of_one_pile);
        write_trust(unchecked, &self->of_one_pile);
    }
    if (decision->grounds == BY_CERTIFICATE)
        write_tuple_argument(reason, self->certificate, &names, false);
    if (decision->grounds == BY_CERTIFICATE || decision->grounds == BY_NIM_VALUES) {
        if (decision->claim)
            text_add_string(reason, " The claim is such an automaton too. Run side by side, they reach no "
                                    "state in which it fails.");
    } else {
        const bool is_claim = decision->grounds != BY_LEMMA;
        if (!is_claim)
            text_add(reason, "The game has the formula %s. ", text_string(&self->lemma));
        write_descent(reason, &self->descent, &names, decision->piles);
        text_add(reason,
                 " By induction: where %s gives the %s of all that a position's moves leave, those "
                 "give the position the one that is claimed. That step is a statement ",
                 is_claim ? "the claim" : "that formula", quantity_name(decision->question));
        write_prover(reason, decision->numeration);
        text_add_string(reason, is_claim ? "" : " So is the claim, with the formula put into it.");
        report->induction_length = reason->length;
    }
    /* The reference recurses once for each move. */
    const uint64_t last =
        min_word(decision->claim ? decision->next_total : UINT64_MAX, 2 + 48 / decision->piles) - 1;
    if (self->solver->rule.may_add || decision->piles > MOST_PLACES || last == UINT64_MAX)
        return OK;
    const Attempt attempt = attempt_begin(decision->context, BRIEF_STEPS);
    const Status status = compare_positions_with_brute_force(decision, last);
    if (status == OK)
        text_add(reason, " Brute force agrees up to a total of %lu.", last);
    return tolerate_quietly(decision->context, attempt, status);
}

static Status write_verdict(const PositionCheck *self, takeaway_report *report) {
    const TupleDecision *const decision = &self->decision;
    Text *const fields = report->fields;
    report_set_verdict(report, decision->verdict);
    if (verdict_kind(decision->verdict) == TAKEAWAY_PROVED)
        return write_grounds(self, report);
    if (decision->verdict) {
        for (size_t i = 0; i < decision->piles; i++) {
            text_add_string(&fields[TAKEAWAY_COUNTEREXAMPLE], i ? ", " : "");
            text_add_integer(&fields[TAKEAWAY_COUNTEREXAMPLE], decision->counterexample.items[i]);
        }
        return write_cause(self, &fields[TAKEAWAY_REASON]);
    }
    if (!decision->next_total)
        return UNDECIDED(decision->context, "%s", text_string(&self->obstacle));
    text_add_word(&fields[TAKEAWAY_CHECKED_TO], decision->next_total - 1);
    text_add(&fields[TAKEAWAY_REASON], "No proof was found: %s.", text_string(&self->obstacle));
    return OK;
}

static Status certify_pairs(const TupleSolver *tuples, const TupleTheorem *theorem,
                            Certificate *certificate) {
    const uint64_t count = (uint64_t)THEOREM_SAMPLE * THEOREM_SAMPLE;
    certificate->argument = ARGUMENT_THEOREM;
    certificate->theorem = theorem->name;
    TRY(ALLOCATE(tuples->context, certificate->first_values, count));
    for (uint64_t i = 0; i < count; i++) {
        mpz_t piles[] = {{*WORD(i % THEOREM_SAMPLE)}, {*WORD(i / THEOREM_SAMPLE)}};
        const Integers pair = {piles, .count = 2};
        const TuplePosition position = tuples_position(tuples, &pair);
        certificate->first_values[i] = theorem->wins(&position);
    }
    return OK;
}

/* With no automaton, a named theorem about two piles is taken on trust. */
static Status trust_theorem(const PositionCheck *self, const TupleSolver *tuples, const TupleTheorem *theorem,
                            takeaway_report *report) {
    Context *const context = report->context;
    Check check = {.context = context};
    Decision *decision = NULL;
    Certificate certificate;
    certificate_init(&certificate, self->decision.question);
    Status status = certify_pairs(tuples, theorem, &certificate);
    if (status == OK)
        status = check_certificate(&check, self->decision.game, &certificate);
    if (status == OK)
        status = decision_new(context, NULL, NULL, NULL, NULL, &decision);
    if (status == OK)
        status = decide_by_certificate(decision, &check);
    if (status == OK) {
        Text *const reason = &report->fields[TAKEAWAY_REASON];
        const TuplePosition any = tuples_position(tuples, NULL);
        report_set_verdict(report, decision_findings(decision)->verdict);
        theorem->say(reason, &any);
        write_trust(reason, &check);
        write_trust(&report->fields[TAKEAWAY_UNCHECKED], &check);
        text_add(reason, " Brute force agrees on all piles up to %d.", THEOREM_SAMPLE - 1);
    }
    certificate_free(context, &certificate);
    decision_free(decision);
    return status;
}

static Status verify_strategy(PositionCheck *self, takeaway_report *report) {
    const Rule *const rule = &self->solver->rule;
    TupleSolver *tuples = NULL;
    const TupleTheorem *theorem = NULL;
    if (piles_needed(rule->written) == 2 && !rule->may_add) {
        TRY(solver_tuples(self->solver, self->decision.question.convention, &tuples));
        TRY(tuples_theorem_for(tuples, MEASURE_OUTCOME, 2, &theorem));
    }
    WITHIN(NO_STEP_LIMIT, use_certificate(self, theorem ? LONG_STEPS : steps_for_proof(report->context)));
    if (self->decision.verdict)
        TRY(compare_with_certificate(self));
    WITHIN(LONG_STEPS, use_nim_values(self));
    return theorem && !self->decision.verdict ? trust_theorem(self, tuples, theorem, report)
                                              : write_verdict(self, report);
}

Status query_positions_verdict(takeaway_game *game, const Expr *claim, mpz_srcptr upto,
                               takeaway_report *report) {
    Solver *const solver = game_solver(game);
    const Question question = claim_question(claim, game->convention);
    POSITION_ORACLE(oracle, solver, question);
    __attribute__((cleanup(check_clear)))
    PositionCheck self = {solver,
                          {solver->context, rule_definition(&solver->rule), game_piles(game), question, claim,
                           game->context->parameters.values, .values = {oracle_value, &oracle}},
                          .descent = total_as_descent()};
    if (!claim)
        return verify_strategy(&self, report);
    TRY(try_claim(&self, upto));
    return write_verdict(&self, report);
}
