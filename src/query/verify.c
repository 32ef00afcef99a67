/* The three verdicts. */
#include "explain/certificate.h"
#include "explain/claim.h"
#include "proof/linear_claims.h"
#include "query/brute_force.h"
#include "query/queries.h"

enum { DEFAULT_SEARCH = 1000000, DEFAULT_BRUTE_FORCE = 2000, FIRST_LOOK = 200 };

/* A longer period takes longer to go through than linear arithmetic takes to decide. */
enum { LONGEST_QUICK_PERIOD = 1 << 20 };

/* What a method may spend to confirm a counterexample that linear arithmetic found. */
enum { CONFIRMATION_STEPS = 1 << 22 };

typedef struct {
    Solver *solver;
    Question question;
    PileStrategy *strategy;
    ClaimSearch search; /* its claim is NULL where the strategy itself is verified */
    const Certificate *certificate;
    Check check;
    bool is_proved, has_tried_arithmetic;
    Text obstacle; /* the first limit that was met */
    Text *fields;
} Verification;

/* Running into a limit leaves a claim undecided. A certificate that is rejected leaves no verdict at all. */
static Status tolerate(Verification *self, Status status) {
    Context *const context = self->solver->context;
    if (status != TAKEAWAY_UNDECIDED || self->check.is_rejected)
        return status;
    if (!self->obstacle.length)
        text_add_string(&self->obstacle, context->message);
    return text_status(context, &self->obstacle);
}

static Status search_to(Verification *self, mpz_srcptr last) {
    if (self->search.is_refuted || mpz_cmp(self->search.next, last) > 0)
        return OK;
    /* If the end is out of reach, a counterexample may still lie before it. */
    const Status status = strategy_expect(self->strategy, last);
    TRY(status == TAKEAWAY_UNDECIDED ? OK : status);
    return claim_search(&self->search, last, clamp_to_word(last, END_UNCOUNTED - 1) + 1);
}

static Status prove_claim(Verification *self) {
    ClaimSearch *const search = &self->search;
    mpz_srcptr limit = self->certificate->pattern.limit;
    CLAIM_PROOF(search->context, proof);
    const Status status = decide_claim(search->claim, search->arguments, self->certificate, &proof);
    raise_to(search->next, proof.holds_below);
    TRY(status);
    self->is_proved = proof.verdict == CLAIM_PROVED;
    if (self->is_proved) {
        TRY(write_summary(search->context, &self->fields[TAKEAWAY_REASON], &self->solver->rule,
                          self->certificate));
        write_claim_proof(&self->fields[TAKEAWAY_REASON], &proof);
        return OK;
    }
    /* The strategy confirms a counterexample; and it may know the pile at which the period ends. */
    const bool is_worth_trying = proof.verdict == CLAIM_REFUTED || mpz_cmp(proof.holds_below, limit) == 0;
    return is_worth_trying ? claim_search(search, proof.holds_below, NO_KNOWN_END) : OK;
}

static Status prove(Verification *self) {
    TRY(solver_proof(self->solver, self->question, &self->certificate, &self->check));
    if (!self->certificate)
        return OK;
    if (self->search.claim)
        return prove_claim(self);
    self->is_proved = certificate_is_complete(self->certificate);
    return self->is_proved ? write_summary(self->solver->context, &self->fields[TAKEAWAY_REASON],
                                           &self->solver->rule, self->certificate)
                           : OK;
}

/* Where a method reaches the pile it must agree, and then it shows the move. */
static Status refute_by_arithmetic(Verification *self, mpz_srcptr value) {
    Context *const context = self->solver->context;
    INTEGER(known);
    bool is_known;
    const Attempt attempt = attempt_begin(context, CONFIRMATION_STEPS);
    TRY(attempt_end(context, attempt, strategy_value(self->strategy, self->search.next, known), &is_known));
    if (is_known &&
        (asks_values(self->question) ? mpz_cmp(known, value) != 0 : !mpz_sgn(known) != !mpz_sgn(value)))
        return REJECT(&self->check, "its method and linear arithmetic disagree at pile %s",
                      SHOWN(self->search.next));
    if (!is_known)
        write_linear_refutation(&self->fields[TAKEAWAY_REASON], self->question, value);
    self->search.is_refuted = true;
    return OK;
}

static Status try_arithmetic(Verification *self, mpz_srcptr brute_force_end) {
    ClaimSearch *const search = &self->search;
    if (self->has_tried_arithmetic || self->is_proved || search->is_refuted)
        return OK;
    self->has_tried_arithmetic = true;
    const LinearClaim claim = {search->context, self->solver->rule.syntax, self->question, search->claim,
                               .arguments = search->arguments};
    INTEGER(pile);
    INTEGER(value);
    bool is_proved;
    bool is_decided;
    const Attempt attempt = attempt_begin(search->context, NO_STEP_LIMIT);
    TRY(attempt_end(search->context, attempt, decide_linear_claim(&claim, &is_proved, pile, value),
                    &is_decided));
    if (is_decided && is_proved) {
        TRY(search_to(self, WORD(clamp_to_word(brute_force_end, DEFAULT_SEARCH))));
        self->is_proved = !search->is_refuted;
        self->certificate = NULL;
        if (self->is_proved)
            write_linear_proof(&self->fields[TAKEAWAY_REASON], self->question);
    }
    if (!is_decided || is_proved || mpz_cmp(pile, search->next) < 0)
        return OK;
    bool holds;
    mpz_set(search->next, pile);
    TRY(claim_holds_with(search, pile, value, &holds));
    return holds ? OK : refute_by_arithmetic(self, value);
}

/* Whether a certificate is at hand that decides the claim sooner than linear arithmetic would. */
static Status has_quick_proof(Verification *self, bool *is_quick) {
    const Certificate *found = NULL;
    *is_quick = false;
    TRY(solver_certificate(self->solver, self->question, EFFORT_BRIEF, &found));
    if (!found || !certificate_is_complete(found))
        return OK;
    *is_quick = pattern_length(&found->pattern) <= LONGEST_QUICK_PERIOD;
    return *is_quick ? OK
                     : claim_is_formula(self->search.context, self->search.claim, self->search.arguments,
                                        found, is_quick);
}

/* Cheap things first: a look at small piles, a proof that is at hand, the search, and only then a long hunt
 * for one. */
static Status try_claim(Verification *self, mpz_srcptr upto, mpz_srcptr brute_force_end) {
    TRY(tolerate(self, search_to(self, WORD(clamp_to_word(upto, FIRST_LOOK)))));
    if (self->search.is_refuted || self->obstacle.length)
        return OK;
    const Cycle *cycle;
    TRY(tolerate(self, solver_cycle(self->solver, self->question, EFFORT_BRIEF, &cycle)));
    bool is_quick;
    TRY(tolerate(self, has_quick_proof(self, &is_quick)));
    if (!is_quick)
        TRY(tolerate(self, try_arithmetic(self, brute_force_end)));
    if (!self->is_proved && !strategy_has_theorem(self->strategy))
        TRY(tolerate(self, search_to(self, upto)));
    if (!self->is_proved && !self->search.is_refuted)
        TRY(tolerate(self, prove(self)));
    TRY(tolerate(self, try_arithmetic(self, brute_force_end)));
    return self->is_proved ? OK : tolerate(self, search_to(self, upto));
}

static Status report_refuted(Verification *self, mpz_srcptr brute_force_end) {
    uint64_t agreed;
    if (strategy_basis(self->strategy) != BASIS_SEARCH && mpz_cmp(self->search.next, brute_force_end) <= 0)
        TRY(compare_with_brute_force(self->strategy, self->search.next, &agreed));
    text_add_string(&self->fields[TAKEAWAY_VERDICT], "refuted");
    text_add_integer(&self->fields[TAKEAWAY_COUNTEREXAMPLE], self->search.next);
    if (self->fields[TAKEAWAY_REASON].length)
        return OK;
    return write_refutation(&self->fields[TAKEAWAY_REASON], &self->search, self->strategy);
}

static Status report_undecided(Verification *self, mpz_srcptr upto) {
    Text *const reason = &self->fields[TAKEAWAY_REASON];
    mpz_ptr last = self->search.next;
    if (mpz_sgn(last) == 0)
        return UNDECIDED(self->solver->context, "%s", text_string(&self->obstacle));
    mpz_sub_ui(last, last, 1);
    lower_to(last, upto);
    text_add_string(&self->fields[TAKEAWAY_VERDICT], "undecided");
    text_add_integer(&self->fields[TAKEAWAY_CHECKED_TO], last);
    if (self->obstacle.length)
        text_add(reason, "The work stopped: %s.", self->obstacle.characters);
    else if (self->search.claim && strategy_has_theorem(self->strategy))
        text_add_string(reason, "The claim and the game have neither a common period nor automata that are "
                                "small enough to check.");
    else
        text_add_string(reason, "No period or formula is proved for this game.");
    return OK;
}

static void report_proved(const Verification *self, mpz_srcptr brute_force_end, uint64_t agreed) {
    Text *const reason = &self->fields[TAKEAWAY_REASON];
    text_add_string(&self->fields[TAKEAWAY_VERDICT], "proved");
    if (self->certificate) {
        write_trust(reason, self->certificate, &self->check);
        write_trust(&self->fields[TAKEAWAY_UNCHECKED], self->certificate, &self->check);
    }
    if (agreed)
        text_add(reason, " Brute force agrees up to pile %lu.", agreed - 1);
    if (mpz_cmp_ui(brute_force_end, agreed) >= 0)
        text_add(reason, " Going on to pile %s would take it too long.", SHOWN(brute_force_end));
}

static Status judge(Verification *self, mpz_srcptr upto) {
    mpz_srcptr search_end = upto ? upto : WORD(DEFAULT_SEARCH);
    mpz_srcptr brute_force_end = upto ? upto : WORD(DEFAULT_BRUTE_FORCE);
    const bool has_claim = self->search.claim != NULL;
    TRY(has_claim ? try_claim(self, search_end, brute_force_end) : tolerate(self, prove(self)));
    if (self->search.is_refuted)
        return report_refuted(self, brute_force_end);
    uint64_t agreed = 0;
    if (self->is_proved || !has_claim)
        TRY(compare_with_brute_force(self->strategy, brute_force_end, &agreed));
    if (!has_claim)
        mpz_set_ui(self->search.next, agreed);
    if (!self->is_proved)
        return report_undecided(self, search_end);
    report_proved(self, brute_force_end, agreed);
    return OK;
}

Status query_verdict(takeaway_game *game, const Expr *claim, mpz_srcptr upto, takeaway_report *report) {
    Verification self = {.question = claim_question(claim, game->convention),
                         .check.context = report->context,
                         .fields = report->fields};
    TRY(game_strategy(game, self.question, &self.strategy));
    self.solver = game_solver(game);
    self.search = (ClaimSearch){report->context, claim,         game->context->parameters.values,
                                strategy_value,  self.strategy, .is_refuted = false};
    mpz_init(self.search.next);
    const Status status = judge(&self, upto);
    mpz_clear(self.search.next);
    text_free(&self.obstacle);
    return status;
}
