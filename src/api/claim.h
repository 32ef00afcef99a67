/* A claim on trial against a strategy. */
#pragma once

#include "api/report.h"

typedef struct {
    takeaway_game *game;
    Context *context;
    const Expr *claim;
    PileStrategy *strategy;
    Sense sense;
    mpz_t next;   /* the claim holds at every pile below this one */
    bool refuted; /* and fails at that one */
    mpz_t value;  /* at the last pile tried */
} Trial;

/* Whether the claim would hold at the pile, were this its value. */
Status claim_holds_with(const Trial *trial, mpz_srcptr pile, mpz_srcptr value, bool *holds);

/* Tries each pile from `next` to `last`, and stops at a counterexample. `total` is for the budget. */
Status claim_search(Trial *trial, mpz_srcptr last, uint64_t total);

/* Tries to decide the claim for every pile. `reason` is written if it is proved. */
Status claim_prove(Trial *trial, bool *proved, Text *reason);

/* Says why the counterexample is one, with the move that shows it. */
Status explain_refutation(const Trial *trial, Text *text);

/* Holds the strategy against brute force up to `last`, or as far as the budget allows, and gives the number
 * of piles that agree. A difference is a fault in this library, and undecided. */
Status check_against_brute_force(PileStrategy *strategy, mpz_srcptr last, uint64_t *agreed);
