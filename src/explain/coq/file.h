/* A whole Coq file: the statement, the lemmas, and the proof. */
#pragma once

#include "analysis/rule.h"
#include "base/text.h"
#include "proof/certificate.h"

/* Whether the values repeat for ever with a saltus. */
static inline bool pattern_rises(const Pattern *pattern) {
    return mpz_sgn(pattern->period) > 0 && mpz_sgn(pattern->rise) > 0 && is_endless(pattern->limit);
}

/* Something that is true of every pile; or if there is a counterexample, first false there. */
typedef struct {
    Question question;
    const Expr *claim;      /* NULL to state `pattern`: its period, or else its automaton */
    const Pattern *pattern; /* of this question */
    const Certificate
        *certificate; /* for an octal game, of its nim-values; a refutation needs it only under history */
    mpz_srcptr counterexample;
} CoqClaim;

/* Fills an empty text with a file that states and proves one claim, or one of the outcomes and then one of
 * the nim-values. It is undecided if there is no way to. */
Status write_coq_file(Context *context, Text *text, const Rule *rule, const CoqClaim *claims, size_t count);
