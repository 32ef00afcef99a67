/* A strategy's certificate, with the values of a short period and the shortest formula. */
#pragma once

#include "methods/strategy.h"

/* Fills in a certificate that is new from certificate_init(). */
Status strategy_certify(PileStrategy *self, Certificate *certificate);

/* Looks for an automaton for the rule, whatever else is known of it, and has the checker accept it. The first
 * leaves a new certificate empty if it finds none. In the second `*game` starts as NULL, and is the caller's
 * to free. */
Status certify_by_automaton(Context *context, const Rule *rule, Certificate *certificate);
Status find_checked_automaton(Context *context, const Rule *rule, Question question, Automaton **game);

/* For a far method: replaces the certificate with the method's own, unless it gives up. */
Status attempt_certificate(PileStrategy *strategy, Certificate *certificate, bool *is_found);

/* For a `certify`: gives the certificate the period and the values of the strategy's sequence. */
Status certify_sequence(const PileStrategy *self, Argument argument, Certificate *certificate);

/* Whether a method that found this pattern should store its values. */
bool is_worth_storing(Context *context, const Certificate *certificate);

/* For a pattern whose period is stored: gives it a formula as a person would write it, if one is short, and
 * no longer than any that it has. */
Status choose_formula(Context *context, Certificate *certificate);
