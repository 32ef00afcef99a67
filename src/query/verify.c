/* Offers a verdict each kind of argument, the cheap ones first, and puts the result in words. */
#include "explain/certificate.h"
#include "explain/claim.h"
#include "methods/automatic/numerations.h"
#include "parse/claim_words.h"
#include "proof/brute_force.h"
#include "proof/checker.h"
#include "query/queries.h"
#include "query/verify_lemma.h"

enum { DEFAULT_SEARCH = 1000000, DEFAULT_BRUTE_FORCE = 2000, FIRST_LOOK = 200 };

/* For a formula's own induction, in each numeration. */
enum { LEMMA_STEPS = 1 << 28 };

typedef struct {
    Solver *solver;
    Question question;
    PileStrategy *strategy;
    Decision *decision;
    const Findings *found; /* of that; its claim is NULL where the strategy itself is verified */
    bool has_tried_arithmetic, has_tried_lemma;
    Text obstacle; /* the first limit that was met */
    Text lemma;    /* a formula that was found for the values */
    Text *fields;
    size_t *induction_length;
} Verification;

static bool is_open(const Verification *self) {
    return !self->found->verdict;
}

static bool has_pattern(const Verification *self) {
    return self->found->check.accepted && certificate_is_complete(self->found->check.accepted);
}

/* Running into a limit leaves a claim undecided. */
static Status tolerate(Verification *self, Status status) {
    Context *const context = self->solver->context;
    if (status != TAKEAWAY_UNDECIDED)
        return status;
    if (!self->obstacle.length)
        text_add_string(&self->obstacle, context->message);
    return text_status(context, &self->obstacle);
}

static Status search_to(const Verification *self, mpz_srcptr last) {
    if (verdict_kind(self->found->verdict) == TAKEAWAY_REFUTED || mpz_cmp(self->found->search.next, last) > 0)
        return OK;
    /* If the end is out of reach, a counterexample may still lie before it. */
    const Status status = strategy_expect(self->strategy, last);
    TRY(status == TAKEAWAY_UNDECIDED ? OK : status);
    return decide_by_values(self->decision, last);
}

static Status try_certificate(const Verification *self) {
    Check check;
    if (self->found->check.accepted)
        return OK;
    TRY(solver_proof(self->solver, self->question, &check));
    return decide_by_certificate(self->decision, &check);
}

/* A proof needs no table, so the method's values are then held against it. */
static Status compare_method_with_proof(const Verification *self, mpz_srcptr brute_force_end) {
    return verdict_kind(self->found->verdict) == TAKEAWAY_PROVED
               ? search_to(self, WORD(clamp_to_word(brute_force_end, DEFAULT_SEARCH)))
               : OK;
}

static Status try_arithmetic(Verification *self, mpz_srcptr brute_force_end) {
    Context *const context = self->solver->context;
    if (self->has_tried_arithmetic || !is_open(self))
        return OK;
    self->has_tried_arithmetic = true;
    bool has_ended;
    const Attempt attempt = attempt_begin(context, NO_STEP_LIMIT);
    TRY(attempt_end(
        context, attempt,
        decide_by_arithmetic(self->decision, rule_definition(&self->solver->rule), self->question),
        &has_ended));
    return compare_method_with_proof(self, brute_force_end);
}

static Status try_lemma_in(const Verification *self, const Expr *lemma, Numeration numeration) {
    Context *const context = self->solver->context;
    bool has_ended;
    const Attempt attempt = attempt_begin(context, numeration.digits ? LEMMA_STEPS : NO_STEP_LIMIT);
    return attempt_end(context, attempt,
                       decide_by_lemma(self->decision, rule_definition(&self->solver->rule),
                                       self->question.convention, lemma, numeration),
                       &has_ended);
}

/* Linear arithmetic has had its try at a lemma that is the claim. */
static Status try_lemma(const Verification *self, const Expr *lemma, mpz_srcptr brute_force_end) {
    const ClaimSearch *const search = &self->found->search;
    if (!lemma)
        return OK;
    if (lemma != search->claim)
        TRY(try_lemma_in(self, lemma, IN_BASE(0)));
    for (uint64_t rest = numerations_in_tree(search->context, lemma, search->arguments) | 1 << 2; rest;
         rest &= rest - 1)
        TRY(try_lemma_in(self, lemma, numeration_at(lowest_bit(rest))));
    return compare_method_with_proof(self, brute_force_end);
}

static Status try_found_formula(Verification *self, mpz_srcptr brute_force_end) {
    Context *const context = self->solver->context;
    const LemmaRequest request = {rule_definition(&self->solver->rule),
                                  1,
                                  self->question,
                                  {value_of_one_pile, &(PileValues){strategy_value, self->strategy}},
                                  (const char *const[]){"n"}};
    TREE_STORE(store, context, request.game.arguments);
    const Expr *lemma = NULL;
    bool is_found;
    if (!is_open(self) || has_pattern(self))
        return OK;
    const Attempt attempt = attempt_begin(context, LEMMA_STEPS);
    TRY(attempt_end(context, attempt, lemma_from_values(&store, &request, &lemma, &self->lemma), &is_found));
    return is_found ? try_lemma(self, lemma, brute_force_end) : OK;
}

/* A formula that the claim gives, or else one that is found. */
static Status try_formulas(Verification *self, mpz_srcptr brute_force_end) {
    TREE_STORE(store, self->solver->context, NULL);
    const Expr *lemma;
    if (self->has_tried_lemma || !is_open(self))
        return OK;
    self->has_tried_lemma = true;
    TRY(lemma_from_claim(&store, &self->found->search, &lemma));
    TRY(try_lemma(self, lemma, brute_force_end));
    return lemma == self->found->search.claim ? OK : try_found_formula(self, brute_force_end);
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
                     : claim_is_formula(self->solver->context, self->found->search.claim,
                                        self->found->search.arguments, found, is_quick);
}

/* Cheap things first: a look at small piles, a proof that is at hand, the search, and only then a long search
 * for one. */
static Status try_claim(Verification *self, mpz_srcptr upto, mpz_srcptr brute_force_end) {
    TRY(tolerate(self, search_to(self, WORD(clamp_to_word(upto, FIRST_LOOK)))));
    if (!is_open(self) || self->obstacle.length)
        return OK;
    const Cycle *cycle;
    TRY(tolerate(self, solver_cycle(self->solver, self->question, EFFORT_BRIEF, &cycle)));
    bool is_quick;
    TRY(tolerate(self, has_quick_proof(self, &is_quick)));
    if (!is_quick)
        TRY(tolerate(self, try_arithmetic(self, brute_force_end)));
    /* Such a claim is slow to try at a million piles. */
    if (is_quick && self->found->search.claim->uses & (USES_ELSEWHERE | USES_INDEX)) {
        TRY(tolerate(self, try_certificate(self)));
        TRY(tolerate(self, compare_method_with_proof(self, brute_force_end)));
    }
    if (!is_quick && !strategy_has_theorem(self->strategy))
        TRY(tolerate(self, try_formulas(self, brute_force_end)));
    if (is_open(self) && !strategy_has_theorem(self->strategy))
        TRY(tolerate(self, search_to(self, upto)));
    if (is_open(self))
        TRY(tolerate(self, try_certificate(self)));
    TRY(tolerate(self, try_arithmetic(self, brute_force_end)));
    TRY(tolerate(self, try_formulas(self, brute_force_end)));
    return is_open(self) ? tolerate(self, search_to(self, upto)) : OK;
}

static Status compare_strategy(const Verification *self, mpz_srcptr last, uint64_t *agreed) {
    PileStrategy *const strategy = self->strategy;
    if (strategy_basis(strategy) == BASIS_SEARCH)
        return UNDECIDED(strategy->context,
                         "this game is solved by search alone, so there is no strategy to verify");
    return compare_with_brute_force(strategy->context, rule_definition(strategy->rule), self->question,
                                    strategy_value, strategy, clamp_to_word(last, UINT32_MAX) + 1, agreed);
}

static Status report_refuted(const Verification *self, mpz_srcptr brute_force_end) {
    const ClaimSearch *const search = &self->found->search;
    uint64_t agreed;
    if (strategy_basis(self->strategy) != BASIS_SEARCH && mpz_cmp(search->next, brute_force_end) <= 0)
        TRY(compare_strategy(self, search->next, &agreed));
    text_add_integer(&self->fields[TAKEAWAY_COUNTEREXAMPLE], search->next);
    Text *const reason = &self->fields[TAKEAWAY_REASON];
    if (self->found->grounds == GROUNDS_ARITHMETIC)
        write_linear_refutation(reason, self->question, self->found->value);
    else if (self->found->grounds == GROUNDS_FORMULA)
        text_add(reason, "the claim is false with the %s that an induction on the pile gives it.",
                 quantity_name(self->question));
    else
        return write_refutation(reason, search, self->strategy);
    return OK;
}

/* The claim holds below `end`. */
static Status report_undecided(const Verification *self, mpz_srcptr end, mpz_srcptr upto) {
    Text *const reason = &self->fields[TAKEAWAY_REASON];
    if (mpz_sgn(end) == 0)
        return UNDECIDED(self->solver->context, "%s", text_string(&self->obstacle));
    INTEGER(last);
    mpz_sub_ui(last, end, 1);
    lower_to(last, upto);
    text_add_integer(&self->fields[TAKEAWAY_CHECKED_TO], last);
    if (self->obstacle.length)
        text_add(reason, "The work stopped: %s.", self->obstacle.characters);
    else if (self->found->search.claim &&
             (strategy_has_theorem(self->strategy) || has_pattern(self) || self->found->has_formula))
        text_add_string(reason, "The claim and the game have neither a common period nor automata that are "
                                "small enough to check.");
    else
        text_add_string(reason, "No period or formula is proved for this game.");
    return OK;
}

static Status report_proved(const Verification *self, mpz_srcptr brute_force_end, uint64_t agreed) {
    const Findings *const found = self->found;
    Text *const reason = &self->fields[TAKEAWAY_REASON];
    if (found->grounds == GROUNDS_CERTIFICATE) {
        TRY(write_summary(self->solver->context, reason, &self->solver->rule, found->check.accepted));
        if (found->search.claim)
            write_claim_proof(reason, &found->proof);
        write_trust(reason, &found->check);
        write_trust(&self->fields[TAKEAWAY_UNCHECKED], &found->check);
    } else if (found->grounds == GROUNDS_FORMULA) {
        const bool is_claim = found->proof.way == WAY_SAME_FORMULA;
        if (self->lemma.length)
            text_add(reason, "The game has the formula %s. ", text_string(&self->lemma));
        else if (!is_claim)
            text_add_string(reason, "With the first piles that it leaves out, the claim gives a formula. ");
        write_induction(reason, self->question, is_claim ? "the claim" : "that formula", found->numeration);
        if (!is_claim)
            write_claim_proof(reason, &found->proof);
    } else {
        write_linear_proof(reason, self->question);
    }
    if (found->grounds != GROUNDS_CERTIFICATE || found->check.accepted->argument == ARGUMENT_LINEAR)
        *self->induction_length = reason->length;
    if (agreed)
        text_add(reason, " Brute force agrees up to pile %lu.", agreed - 1);
    if (mpz_cmp_ui(brute_force_end, agreed) >= 0)
        text_add(reason, " Going on to pile %s would take it too long.", SHOWN(brute_force_end));
    return OK;
}

static Status judge(Verification *self, mpz_srcptr upto) {
    mpz_srcptr search_end = upto ? upto : WORD(DEFAULT_SEARCH);
    mpz_srcptr brute_force_end = upto ? upto : WORD(DEFAULT_BRUTE_FORCE);
    const bool has_claim = self->found->search.claim != NULL;
    TRY(has_claim ? try_claim(self, search_end, brute_force_end) : tolerate(self, try_certificate(self)));
    if (verdict_kind(self->found->verdict) == TAKEAWAY_REFUTED)
        return report_refuted(self, brute_force_end);
    uint64_t agreed = 0;
    if (!is_open(self) || !has_claim)
        TRY(compare_strategy(self, brute_force_end, &agreed));
    return is_open(self)
               ? report_undecided(self, has_claim ? self->found->search.next : WORD(agreed), search_end)
               : report_proved(self, brute_force_end, agreed);
}

static Status verify_pile(takeaway_game *game, const Expr *claim, mpz_srcptr upto, takeaway_report *report) {
    Verification self = {.question = claim_question(claim, game->convention),
                         .fields = report->fields,
                         .induction_length = &report->induction_length};
    TRY(game_strategy(game, self.question, &self.strategy));
    TRY(decision_new(report->context, claim, game->context->parameters.values, strategy_value, self.strategy,
                     &self.decision));
    self.solver = game_solver(game);
    self.found = decision_findings(self.decision);
    const Status status = judge(&self, upto);
    report_set_verdict(report, self.found->verdict);
    decision_free(self.decision);
    text_free(&self.obstacle);
    text_free(&self.lemma);
    return status;
}

/* Says what the claim was judged with. If it reads nothing else, that is the whole reason. */
static Status write_period(Solver *solver, const Check *outcomes, const Expr *filled,
                           takeaway_report *report) {
    const Pattern *const pattern = &outcomes->accepted->pattern;
    const takeaway_verdict verdict = verdict_kind(report->verdict);
    Text *const reason = &report->fields[TAKEAWAY_REASON];
    Text *const unchecked = &report->fields[TAKEAWAY_UNCHECKED];
    if (expr_is_constant(filled) && verdict != TAKEAWAY_OPEN) {
        text_shorten(reason, 0);
        text_shorten(unchecked, 0);
        if (verdict == TAKEAWAY_REFUTED)
            text_add_string(reason, "the claim is false at every pile.");
        else
            TRY(write_summary(solver->context, reason, &solver->rule, outcomes->accepted));
    }
    start_sentence(reason);
    text_add(reason, "The outcomes' least period is %s, and their preperiod is %s.", SHOWN(pattern->period),
             SHOWN(pattern->preperiod));
    if (!unchecked->length) {
        write_trust(reason, outcomes);
        write_trust(unchecked, outcomes);
    }
    return OK;
}

static Status verify_with_period(takeaway_game *game, const Expr *claim, mpz_srcptr upto,
                                 takeaway_report *report, Expr **filled) {
    Solver *const solver = game_solver(game);
    Check outcomes;
    Status status = solver_proof(solver, outcome_question(game), &outcomes);
    if (status == OK)
        status = claim_with_period(&outcomes, claim, filled);
    if (status == TAKEAWAY_UNDECIDED) {
        report_set_verdict(report, NULL);
        text_add(&report->fields[TAKEAWAY_REASON], "The claim needs the period, but %s.",
                 report->context->message);
        return OK;
    }
    TRY(status);
    TRY(verify_pile(game, *filled, upto, report));
    return write_period(solver, &outcomes, *filled, report);
}

Status query_verdict(takeaway_game *game, const Expr *claim, mpz_srcptr upto, takeaway_report *report) {
    TRY(check_sequences(report->context, claim, game->context->parameters.values));
    TRY(game_enter_for_proof(game, claim_question(claim, game->convention)));
    if (game_is_of_positions(game))
        return expr_uses(claim) & USES_PERIOD
                   ? UNDECIDED(report->context,
                               "no period is proved for a game that is solved as whole positions")
                   : query_positions_verdict(game, claim, upto, report);
    if (!(expr_uses(claim) & USES_PERIOD))
        return verify_pile(game, claim, upto, report);
    Expr *filled = NULL;
    const Status status = verify_with_period(game, claim, upto, report, &filled);
    expr_free(report->context, filled);
    return status;
}
