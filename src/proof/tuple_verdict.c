#include "proof/tuple_verdict.h"

#include "base/budget.h"
#include "proof/automata/claims.h"
#include "proof/least_failure.h"
#include "proof/own_induction.h"
#include "proof/statement.h"
#include "proof/tuple_checker.h"
#include "proof/verdict_kinds.h"
#include "rule/arrows/arrows.h"

/* What a method may spend to confirm a counterexample that a prover found. */
enum { CONFIRMATION_STEPS = 1 << 20 };

void tuple_decision_clear(TupleDecision *decision) {
    integers_free(decision->context, &decision->counterexample);
}

static Status holds_by_method(const TupleDecision *self, const Integers *piles, bool *holds) {
    mpz_srcptr variables[MAX_VARIABLES];
    INTEGER(value);
    for (size_t i = 0; i < min_word(piles->count, MAX_PLACES); i++)
        variables[i] = piles->items[i];
    TRY(self->values.at(self->values.data, piles, value));
    const Scope scope = {self->arguments,           piles->items[0],        value,
                         !mpz_sgn(value),           .variables = variables, .piles = piles,
                         .elsewhere = &self->values};
    return expr_holds(self->context, self->claim, &scope, holds);
}

Status first_with_total(const TupleDecision *self, uint64_t total, Integers *piles) {
    for (piles->count = 0; piles->count < self->piles;)
        TRY(integers_push(self->context, piles, WORD(piles->count + 1 == self->piles ? total : 0)));
    return OK;
}

/* The last pile that isn't empty gives one to the pile before it, and the rest to the last of all. */
bool next_with_total(Integers *piles) {
    size_t giver = piles->count - 1;
    while (giver && !mpz_sgn(piles->items[giver]))
        giver--;
    if (!giver)
        return false;
    mpz_add_ui(piles->items[giver - 1], piles->items[giver - 1], 1);
    mpz_sub_ui(piles->items[giver], piles->items[giver], 1);
    mpz_swap(piles->items[giver], piles->items[piles->count - 1]);
    return true;
}

static Status refute_by_method(TupleDecision *self) {
    if (self->verdict)
        return REJECT(self->context, "its method and the proof disagree at %s",
                      brief_piles(&self->counterexample).text);
    self->verdict = verdict_of_kind(TAKEAWAY_REFUTED);
    self->grounds = BY_POSITIONS;
    return OK;
}

Status decide_by_positions(TupleDecision *decision, uint64_t last, uint64_t most) {
    Integers *const piles = &decision->counterexample;
    uint64_t tried = 0;
    for (;
         verdict_kind(decision->verdict) != TAKEAWAY_REFUTED && decision->next_total <= last && tried < most;
         decision->next_total++) {
        TRY(first_with_total(decision, decision->next_total, piles));
        do {
            bool holds;
            TRY(holds_by_method(decision, piles, &holds));
            if (!holds)
                return refute_by_method(decision);
            TRY(budget_spend(decision->context, 32 * piles->count, tried++, most));
        } while (next_with_total(piles));
    }
    return OK;
}

/* A prover has given the least position at which the claim fails, or none. Where a method reaches that, it
 * must agree. */
static Status conclude(TupleDecision *self, TupleGrounds grounds) {
    bool holds = false;
    bool is_known = false;
    if (self->counterexample.count) {
        const Attempt attempt = attempt_begin(self->context, CONFIRMATION_STEPS);
        TRY(attempt_end(self->context, attempt, holds_by_method(self, &self->counterexample, &holds),
                        &is_known));
    }
    if (is_known && holds)
        return REJECT(self->context, "its method and a prover disagree at %s",
                      brief_piles(&self->counterexample).text);
    if (self->counterexample.count && !is_known && self->claim->uses & USES_ELSEWHERE)
        return UNDECIDED(self->context, "at %s the claim is false, or asks about a negative pile",
                         brief_piles(&self->counterexample).text);
    self->verdict = verdict_of_kind(self->counterexample.count ? TAKEAWAY_REFUTED : TAKEAWAY_PROVED);
    self->grounds = is_known ? BY_POSITIONS : grounds;
    return OK;
}

/* The formula is over the variables of the places, and the store is its own. */
static Status decide_by_known_values(TupleDecision *self, TreeStore *store, Pool *pool, KnownValues known,
                                     TupleGrounds grounds) {
    const Expr *const claim = self->claim ? about_places(store, self->claim, self->piles) : NULL;
    TRY(pool->status);
    TRY(store->builder.status);
    self->numeration = pool->numeration;
    self->counterexample.count = 0;
    if (claim)
        TRY(find_least_failure(pool, claim, self->piles, known, &self->counterexample));
    return conclude(self, grounds);
}

Status decide_by_nim_values(TupleDecision *decision, const Check *of_one_pile) {
    const Certificate *const values = of_one_pile->accepted;
    if (decision->verdict)
        return OK;
    if (!values || !asks_values(values->question) || !certificate_is_complete(values) ||
        is_misere(decision->question) || decision->piles > MOST_PLACES)
        return UNDECIDED(decision->context, "no pattern is proved for the nim-values of one pile");
    TREE_STORE(store, decision->context, decision->arguments);
    POOL(pool, decision->context,
         values->pattern.automaton ? values->pattern.automaton->numeration : IN_BASE(2));
    const Expr *const formula = decision->claim ? formula_of_pattern(&store, &values->pattern) : NULL;
    const KnownValues known = {
        formula ? formula_of_sum(&store, about_places(&store, formula, 1), decision->piles) : NULL,
        automaton_of_sum(&pool, values, decision->piles, decision->question.quantity)};
    if (formula)
        pool_forgets_refusal(&pool);
    return decide_by_known_values(decision, &store, &pool, known, BY_NIM_VALUES);
}

Status decide_by_tuple_certificate(TupleDecision *decision, const TupleCertificate *certificate) {
    if (decision->verdict)
        return OK;
    if (certificate->piles != decision->piles || !strip_is_whole(&certificate->strip) ||
        question_index(certificate->question) != question_index(decision->question))
        return REJECT(decision->context, "%s", "its certificate is for another question");
    TRY(check_tuple_certificate(decision->context, decision->game, certificate));
    POOL(pool, decision->context, certificate->automaton->numeration);
    TREE_STORE(store, decision->context, decision->arguments);
    return decide_by_known_values(decision, &store, &pool,
                                  (KnownValues){NULL, automaton_of_openings(&pool, certificate)},
                                  BY_CERTIFICATE);
}

/* Below the first wrong position in the measure's order, every claimed value is the true one; so at that
 * position it is false. That is the least counterexample if the measure is the total. */
static Status decide_by_own_induction(TupleDecision *self, const Descent *descent, Numeration numeration) {
    Integers *const least = &self->counterexample;
    if (self->verdict)
        return OK;
    TRY(find_wrong_claim(&(OwnInduction){self->context, self->game, self->piles, self->question.convention,
                                         self->claim, self->arguments, descent},
                         numeration, least));
    for (size_t pile = 0; least->count && pile < self->piles; pile++)
        if (descent->weights[pile] != 1)
            return UNDECIDED(self->context,
                             "the claim is false somewhere, but the least such position isn't known");
    self->numeration = numeration;
    return conclude(self, numeration.digits ? BY_OWN_AUTOMATA : BY_OWN_ARITHMETIC);
}

Status decide_by_own_automata(TupleDecision *decision, const Descent *descent, Numeration numeration) {
    return decide_by_own_induction(decision, descent, numeration);
}

Status decide_by_own_arithmetic(TupleDecision *decision, const Descent *descent) {
    return decide_by_own_induction(decision, descent, IN_BASE(0));
}

Status decide_by_tuple_lemma(TupleDecision *decision, const Expr *lemma, const Descent *descent,
                             Numeration numeration) {
    TREE_STORE(store, decision->context, decision->arguments);
    POOL(pool, decision->context, numeration);
    assert(lemma->uses & USES_VALUE ? !is_misere(decision->question) : !asks_values(decision->question));
    if (decision->verdict)
        return OK;
    TRY(find_wrong_claim(&(OwnInduction){decision->context, decision->game, decision->piles,
                                         decision->question.convention, lemma, decision->arguments, descent},
                         numeration, &decision->counterexample));
    if (decision->counterexample.count)
        return UNDECIDED(decision->context, "the formula that fits the small positions is false");
    const KnownValues known = {about_places(&store, claimed_formula(&store, lemma), decision->piles), NULL};
    return decide_by_known_values(decision, &store, &pool, known, BY_LEMMA);
}
