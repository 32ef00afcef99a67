/* Deciding a claim about every pile, from a certificate that the checker has accepted. */
#pragma once

#include "expr/regularity.h"
#include "proof/check.h"

/* A longer period takes longer to go through than linear arithmetic takes to decide. */
enum { LONGEST_QUICK_PERIOD = 1 << 20 };

/* What must be known of the piles to decide the claim, which may be NULL. */
static inline Question claim_question(const Expr *claim, Convention convention) {
    return (Question){convention, expr_uses(claim) & USES_VALUE ? QUANTITY_NIM_VALUE : QUANTITY_OUTCOME};
}

/* A walk through the piles, to the first at which a claim fails. */
typedef struct {
    Context *context;
    const Expr *claim;
    const Integers *arguments;
    ValueAt *value_at;
    void *data;
    mpz_t next;      /* the claim holds at every pile below this one */
    bool is_refuted; /* and fails at that one */
} ClaimSearch;

/* Whether the claim would hold at the pile, were this its value. */
Status claim_holds_with(const ClaimSearch *search, mpz_srcptr pile, mpz_srcptr value, bool *holds);

/* Tries each pile from `next` to `last`, and stops at a counterexample. `total` is for the budget. */
Status claim_search(ClaimSearch *search, mpz_srcptr last, uint64_t total);

typedef enum {
    WAY_PERIOD,       /* outside the piles that were tried, the claim and the game only repeat them */
    WAY_SAME_FORMULA, /* the claim is the game's formula */
    WAY_AUTOMATA,     /* the claim and the game are both automata */
    WAY_SUBSTITUTION, /* with the game's formula in it, the claim is a statement about numbers */
    WAY_REMAINDERS, /* from `holds_below` on, by the period, with each sparse set widened to its remainders */
} ProofWay;

typedef struct {
    Context *context;
    takeaway_verdict verdict;
    mpz_t holds_below; /* unless it is proved; a refuted claim fails there */
    ProofWay way;
    Numeration numeration; /* of any automata; it has no digits for isl */
    mpz_t period;
    Spans tried;
} ClaimProof;

void claim_proof_init(Context *context, ClaimProof *proof);
void claim_proof_clear(ClaimProof *proof);

#define CLAIM_PROOF(context, name)                               \
    __attribute__((cleanup(claim_proof_clear))) ClaimProof name; \
    claim_proof_init(context, &name)

/* Whether it is the certificate's own formula for every pile, but for its spelling. */
Status claim_is_formula(Context *context, const Expr *claim, const Integers *arguments,
                        const Certificate *certificate, bool *is_formula);

/* It takes the claim from the search, and any values that the certificate is too long to hold. A claim that
 * reads `value` needs a certificate for the nim-values. */
Status decide_claim(const ClaimSearch *of, const Certificate *certificate, ClaimProof *proof);

/* The same from a proved formula alone, which is the nim-value or the condition for losing. */
Status decide_claim_by_formula(const ClaimSearch *of, const Expr *formula, ClaimProof *proof);

/* The same from the period alone, without taking the certificate's formula as true. */
Status decide_claim_by_period(const ClaimSearch *of, const Certificate *certificate, ClaimProof *proof);

/* A copy of the claim with numerals for `period` and `preperiod`; undecided unless the check has accepted
 * those of the outcomes. `*filled` starts as NULL, and is the caller's to free, on failure too. */
Status claim_with_period(const Check *outcomes, const Expr *claim, Expr **filled);
