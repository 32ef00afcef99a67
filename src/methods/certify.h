/* A strategy's certificate, with the values of a short period and the shortest formula. */
#pragma once

#include "methods/strategy.h"

/* Fills in a certificate that is new from certificate_init(). It is good for as long as the strategy
 * is open. */
Status strategy_certify(PileStrategy *self, Certificate *certificate);

/* The strategy that gave the certificate, as strategy_certify() records it. An inner one has its own rule. */
static inline PileStrategy *strategy_of(const Certificate *certificate) {
    return certificate->method;
}

/* Looks for an automaton for the strategy's rule, and gives it if the checker accepts it. `*game` starts as
 * NULL, and is the caller's to free. */
Status find_checked_automaton(PileStrategy *self, Question question, Automaton **game);

/* For a far method: replaces the certificate with the method's own, unless it gives up. */
Status attempt_certificate(PileStrategy *strategy, Certificate *certificate, bool *is_found);

/* For a reduction: certifies the inner strategy, and derives the pattern from that, unless it
 * finds nothing. */
Status certify_by_reduction(Argument argument, mpz_srcptr constant, PileStrategy *inner,
                            Question inner_question, Certificate *certificate);

/* Whether a method that found this pattern should store its values. */
bool is_worth_storing(Context *context, const Certificate *certificate);
