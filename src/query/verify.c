/* The three verdicts. */
#include "explain/certificate.h"
#include "explain/claim.h"
#include "query/brute_force.h"
#include "query/queries.h"

enum { DEFAULT_SEARCH = 1000000, DEFAULT_BRUTE_FORCE = 2000, FIRST_LOOK = 200 };

typedef struct {
    Solver *solver;
    Question question;
    PileStrategy *strategy;
    ClaimSearch search; /* its claim is NULL where the strategy itself is verified */
    const Certificate *certificate;
    Check check;
    bool is_proved;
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

/* Cheap things first: a look at small piles, a proof that is at hand, the search, and only then a long hunt
 * for one. */
static Status try_claim(Verification *self, mpz_srcptr upto) {
    TRY(tolerate(self, search_to(self, WORD(clamp_to_word(upto, FIRST_LOOK)))));
    if (self->search.is_refuted || self->obstacle.length)
        return OK;
    const Cycle *cycle;
    TRY(tolerate(self, solver_cycle(self->solver, self->question, EFFORT_BRIEF, &cycle)));
    if (!strategy_has_theorem(self->strategy))
        TRY(tolerate(self, solver_certificate(self->solver, self->question, EFFORT_BRIEF,
                                              &(const Certificate *){NULL})));
    if (!strategy_has_theorem(self->strategy))
        TRY(tolerate(self, search_to(self, upto)));
    if (!self->search.is_refuted)
        TRY(tolerate(self, prove(self)));
    return self->is_proved ? OK : tolerate(self, search_to(self, upto));
}

static Status report_refuted(Verification *self, mpz_srcptr brute_force_end) {
    uint64_t agreed;
    if (strategy_basis(self->strategy) != BASIS_SEARCH && mpz_cmp(self->search.next, brute_force_end) <= 0)
        TRY(compare_with_brute_force(self->strategy, self->search.next, &agreed));
    text_add_string(&self->fields[TAKEAWAY_VERDICT], "refuted");
    text_add_integer(&self->fields[TAKEAWAY_COUNTEREXAMPLE], self->search.next);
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
    write_trust(reason, self->certificate, &self->check);
    write_trust(&self->fields[TAKEAWAY_UNCHECKED], self->certificate, &self->check);
    if (agreed)
        text_add(reason, " Brute force agrees up to pile %lu.", agreed - 1);
    if (mpz_cmp_ui(brute_force_end, agreed) >= 0)
        text_add(reason, " Going on to pile %s would take it too long.", SHOWN(brute_force_end));
}

static Status judge(Verification *self, mpz_srcptr upto) {
    mpz_srcptr search_end = upto ? upto : WORD(DEFAULT_SEARCH);
    mpz_srcptr brute_force_end = upto ? upto : WORD(DEFAULT_BRUTE_FORCE);
    const bool has_claim = self->search.claim != NULL;
    TRY(has_claim ? try_claim(self, search_end) : tolerate(self, prove(self)));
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
    const bool of_values = claim && claim->uses & USES_VALUE;
    Verification self = {.question = {game->convention, of_values ? QUANTITY_NIM_VALUE : QUANTITY_OUTCOME},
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
