/* The list of named theorems for one pile. */
#pragma once

#include "games/theorem.h"

/* Each is defined in the file of its name. The first that fits a rule is used. */
#define THEOREMS(X)                            \
    X(range)           /* a..b */              \
    X(endless_range)   /* a.., and so Nim */   \
    X(pair)            /* a,b */               \
    X(one_two_k)       /* 1,2,k */             \
    X(powers)          /* B^k */               \
    X(halves)          /* 1..n/2 */            \
    X(proper_divisors) /* divisors except n */ \
    X(lasker)          /* Lasker's Nim */

#define DECLARE_THEOREM(name) extern const Theorem name##_theorem;
THEOREMS(DECLARE_THEOREM)

static inline void closed_form_clear(ClosedForm *form) {
    mpz_clear(form->period);
}

#define CLOSED_FORM(name)                                              \
    __attribute__((cleanup(closed_form_clear))) ClosedForm name = {0}; \
    mpz_init(name.period)

/* False if no theorem fits the rule. */
bool find_closed_form(Context *context, const Rule *rule, ClosedForm *form);

/* Fills in an empty certificate with what the theorem says. */
Status certify_closed_form(Context *context, const ClosedForm *form, Certificate *certificate);
