/* Whether a claim holds for every pile. A Verdict can be made only in proof/, here by a Decision: that starts
 * open, and each function moves it on only by an argument that it has checked. */
#pragma once

#include "proof/check.h"
#include "proof/claim.h"
#include "proof/linear_claims.h"

/* Proved or refuted; NULL is open. It is static, and so needs no freeing. */
typedef struct Verdict Verdict;

takeaway_verdict verdict_kind(const Verdict *verdict);

/* On two sets of rules together. */
const Verdict *verdict_on_both(const Verdict *one, const Verdict *other);

typedef struct Decision Decision;

/* What a verdict that isn't open rests on. */
typedef enum {
    GROUNDS_VALUES,      /* a method's value at the counterexample */
    GROUNDS_CERTIFICATE, /* one that the checker accepted */
    GROUNDS_ARITHMETIC,
    GROUNDS_FORMULA, /* one that was proved by its own induction */
} Grounds;

/* All that can be read of a decision. */
typedef struct {
    const Verdict *verdict;
    Grounds grounds;
    ClaimSearch search;    /* how far the claim is known to hold; a refuted one fails at `next` */
    ClaimProof proof;      /* by a certificate, */
    Check check;           /* and the check of that */
    mpz_t value;           /* of a counterexample that only arithmetic reaches */
    bool has_formula;      /* one was proved by its own induction, */
    Numeration numeration; /* in this; it has no digits for isl */
} Findings;

/* `value_at` gives a method's values. With no claim, the question is whether
 * some pattern is proved for every pile. */
Status decision_new(Context *context, const Expr *claim, const Integers *arguments, ValueAt *value_at,
                    void *data, Decision **decision);
void decision_free(Decision *decision);

const Findings *decision_findings(const Decision *decision);

/* Tries the piles up to `last`, which can refute a claim but not prove it. If one contradicts a proof, that
 * is REJECTED. */
Status decide_by_values(Decision *decision, mpz_srcptr last);

/* Each does nothing unless the verdict is open. */
Status decide_by_certificate(Decision *decision, const Check *check);
Status decide_by_arithmetic(Decision *decision, Definition game, Question question);

/* `lemma` gives_every_value(), and reads `value` if the claim does; it may be the claim itself. It is proved
 * by its own induction, in the numeration or by isl if that has no digits, and the claim is then decided from
 * it. */
Status decide_by_lemma(Decision *decision, Definition game, Convention convention, const Expr *lemma,
                       Numeration numeration);

/* Gives the verdict on one rule of a family. */
typedef Status RuleJudge(void *data, const Integers *point, bool is_exception, const Verdict **verdict);

/* Arithmetic proves the claim at most points of the domain, or all, and `judge` gets each of the others, as
 * far as the first that is refuted. If one stays open, it is undecided. */
Status verdict_on_family(const LinearClaim *claim, RuleJudge *judge, void *data, const Verdict **verdict);
