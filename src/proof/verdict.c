#include "proof/verdict_kinds.h"

#include "base/budget.h"
#include "base/memory.h"
#include "proof/own_induction.h"

/* What a method may spend to confirm a counterexample that linear arithmetic found. */
enum { CONFIRMATION_STEPS = 1 << 22 };

/* More points than this, at which the claim is true but the induction fails, are likely to be endless. */
enum { MOST_EXCEPTIONS = 32 };

struct Verdict {
    takeaway_verdict kind;
};

static const Verdict proved = {TAKEAWAY_PROVED}, refuted = {TAKEAWAY_REFUTED};

const Verdict *verdict_of_kind(takeaway_verdict kind) {
    return kind == TAKEAWAY_OPEN ? NULL : kind == TAKEAWAY_PROVED ? &proved : &refuted;
}

takeaway_verdict verdict_kind(const Verdict *verdict) {
    return verdict ? verdict->kind : TAKEAWAY_OPEN;
}

const Verdict *verdict_on_both(const Verdict *one, const Verdict *other) {
    return one == &proved || other == &refuted ? other : one;
}

struct Decision {
    Findings found;
};

Status decision_new(Context *context, const Expr *claim, const Integers *arguments, ValueAt *value_at,
                    void *data, Decision **decision) {
    TRY(ALLOCATE(context, *decision, 1));
    Findings *const found = &(*decision)->found;
    found->search = (ClaimSearch){context, claim, arguments, value_at, data, .is_refuted = false};
    mpz_inits(found->search.next, found->value, NULL);
    claim_proof_init(context, &found->proof);
    return OK;
}

void decision_free(Decision *decision) {
    if (!decision)
        return;
    mpz_clears(decision->found.search.next, decision->found.value, NULL);
    claim_proof_clear(&decision->found.proof);
    release(decision->found.search.context, decision);
}

const Findings *decision_findings(const Decision *decision) {
    return &decision->found;
}

static void decide(Findings *found, const Verdict *verdict, Grounds grounds) {
    found->verdict = verdict;
    found->grounds = grounds;
}

static Status search_to(Findings *found, mpz_srcptr last, uint64_t total) {
    ClaimSearch *const search = &found->search;
    if (found->verdict == &refuted)
        return OK;
    const Status status = claim_search(search, last, total);
    if (search->is_refuted && found->verdict == &proved)
        return REJECT(search->context, "its method and the proof disagree at pile %s",
                      brief(search->next).text);
    if (search->is_refuted)
        decide(found, &refuted, GROUNDS_VALUES);
    return status;
}

Status decide_by_values(Decision *decision, mpz_srcptr last) {
    return search_to(&decision->found, last, clamp_to_word(last, END_UNCOUNTED - 1) + 1);
}

Status decide_by_certificate(Decision *decision, const Check *check) {
    Findings *const found = &decision->found;
    ClaimProof *const proof = &found->proof;
    const Certificate *const certificate = check->accepted;
    if (!certificate || found->verdict)
        return OK;
    found->check = *check;
    if (!found->search.claim) {
        decide(found, certificate_is_complete(certificate) ? &proved : NULL, GROUNDS_CERTIFICATE);
        return OK;
    }
    const Status status = decide_claim(&found->search, certificate, proof);
    raise_to(found->search.next, proof->holds_below);
    TRY(status);
    if (proof->verdict == TAKEAWAY_PROVED)
        decide(found, &proved, GROUNDS_CERTIFICATE);
    /* The method confirms a counterexample; and it may know the first pile past the pattern's limit. */
    if (proof->verdict == TAKEAWAY_REFUTED || mpz_cmp(proof->holds_below, certificate->pattern.limit) == 0)
        TRY(search_to(found, proof->holds_below, NO_KNOWN_END));
    return proof->verdict == TAKEAWAY_REFUTED && found->verdict != &refuted
               ? REJECT(check->context, "its method and its certificate disagree at pile %s",
                        brief(proof->holds_below).text)
               : OK;
}

/* Where a method reaches the pile, it must agree. */
static Status confirm_counterexample(Findings *found, Question question) {
    ClaimSearch *const search = &found->search;
    INTEGER(known);
    bool is_known;
    const Attempt attempt = attempt_begin(search->context, CONFIRMATION_STEPS);
    TRY(attempt_end(search->context, attempt, search->value_at(search->data, search->next, known),
                    &is_known));
    if (is_known && (asks_values(question) ? mpz_cmp(known, found->value) != 0
                                           : !mpz_sgn(known) != !mpz_sgn(found->value)))
        return REJECT(search->context, "its method and linear arithmetic disagree at pile %s",
                      brief(search->next).text);
    search->is_refuted = true;
    decide(found, &refuted, is_known ? GROUNDS_VALUES : GROUNDS_ARITHMETIC);
    return OK;
}

Status decide_by_arithmetic(Decision *decision, Definition game, Question question) {
    Findings *const found = &decision->found;
    ClaimSearch *const search = &found->search;
    if (found->verdict)
        return OK;
    const LinearClaim claim = {search->context, game, question, search->claim,
                               .arguments = search->arguments};
    INTEGER(pile);
    bool holds;

    TRY(decide_linear_claim(&claim, &holds, pile, found->value));
    if (holds)
        decide(found, &proved, GROUNDS_ARITHMETIC);
    if (found->verdict || mpz_cmp(pile, search->next) < 0)
        return OK;
    mpz_set(search->next, pile);
    TRY(claim_holds_with(search, pile, found->value, &holds));
    return holds ? OK : confirm_counterexample(found, question);
}

/* A proved formula shows the claim to fail first at this pile. Where a method reaches that, it must agree. */
static Status refute_by_formula(Findings *found, mpz_srcptr pile) {
    ClaimSearch *const search = &found->search;
    bool is_known;
    mpz_set(search->next, pile);
    const Attempt attempt = attempt_begin(search->context, CONFIRMATION_STEPS);
    TRY(attempt_end(search->context, attempt, search_to(found, pile, NO_KNOWN_END), &is_known));
    if (mpz_cmp(search->next, pile) > 0)
        return REJECT(search->context, "its method and a formula disagree at pile %s", brief(pile).text);
    if (found->verdict)
        return OK;
    if (search->claim->uses & USES_ELSEWHERE)
        return UNDECIDED(search->context, "at pile %s the claim is false, or asks about a negative pile",
                         brief(pile).text);
    search->is_refuted = true;
    decide(found, &refuted, GROUNDS_FORMULA);
    return OK;
}

/* Below the first pile at which the induction fails, the lemma is true; so at that pile it is false. */
static Status use_lemma(Findings *found, const OwnInduction *induction, Numeration numeration,
                        Integers *wrong) {
    TREE_STORE(store, induction->context, NULL);
    ClaimProof *const proof = &found->proof;
    const bool is_claim = induction->claim == found->search.claim;
    TRY(find_wrong_claim(induction, numeration, wrong));
    found->numeration = numeration;
    found->has_formula |= !wrong->count;
    if (wrong->count)
        return is_claim ? refute_by_formula(found, wrong->items[0]) : OK;
    if (is_claim) {
        proof->verdict = TAKEAWAY_PROVED;
        proof->way = WAY_SAME_FORMULA;
    } else {
        const Expr *const formula = claimed_formula(&store, induction->claim);
        TRY(store.builder.status);
        proof->verdict = TAKEAWAY_OPEN;
        TRY(decide_claim_by_formula(&found->search, formula, proof));
    }
    if (proof->verdict == TAKEAWAY_PROVED)
        decide(found, &proved, GROUNDS_FORMULA);
    return proof->verdict == TAKEAWAY_REFUTED ? refute_by_formula(found, proof->holds_below) : OK;
}

Status decide_by_lemma(Decision *decision, Definition game, Convention convention, const Expr *lemma,
                       Numeration numeration) {
    Findings *const found = &decision->found;
    const ClaimSearch *const search = &found->search;
    const Descent descent = total_as_descent();
    Integers wrong = {0};
    assert(lemma->uses & USES_VALUE ? convention == CONVENTION_NORMAL : !(search->claim->uses & USES_VALUE));
    if (found->verdict)
        return OK;
    const Status status = use_lemma(
        found, &(OwnInduction){search->context, game, 1, convention, lemma, search->arguments, &descent},
        numeration, &wrong);
    integers_free(search->context, &wrong);
    return status;
}

typedef struct {
    const LinearClaim *claim;
    RuleJudge *judge;
    void *data;
    unsigned visits;
    const Verdict *verdict; /* on the rules so far */
} FamilyWalk;

static Status visit_rule(void *data, const Integers *point, bool is_exception, bool *goes_on) {
    FamilyWalk *const walk = data;
    if (walk->visits++ > MOST_EXCEPTIONS)
        return UNDECIDED(walk->claim->context,
                         "the claim doesn't give every pile's %s, or not by one pattern",
                         asks_values(walk->claim->question) ? "nim-value" : "outcome");
    TRY(walk->judge(walk->data, point, is_exception, &walk->verdict));
    *goes_on = walk->verdict == &proved;
    return walk->verdict ? OK : UNDECIDED(walk->claim->context, "one of its rules isn't decided");
}

Status verdict_on_family(const LinearClaim *claim, RuleJudge *judge, void *data, const Verdict **verdict) {
    FamilyWalk walk = {claim, judge, data, 0, &proved};
    TRY(visit_unproved_points(claim, visit_rule, &walk));
    *verdict = walk.verdict;
    return OK;
}
