/* A whole Coq file for a game on several piles, or on one pile and its history. */
#pragma once

#include "base/text.h"
#include "proof/tuple_certificate.h"

/* Something that is true of every opening; or if there is a counterexample, first false there. */
typedef struct {
    const Expr *claim;         /* from parse_about_piles(); NULL to state the automaton */
    const Integers *arguments; /* of the claim */
    /* Without an automaton, the claim gives_every_value(), and the induction is on that. */
    TupleCertificate certificate;
    Numeration numeration;
    const Integers *counterexample; /* may be NULL */
    int64_t
        end; /* for a refutation, the automaton may be right only where the measure is below this; else 0 */
    bool is_by_strategy; /* its own induction is linear arithmetic, with the winning moves named */
} CoqPositionClaim;

/* Fills an empty text with a file that states and proves one claim, or one of the outcomes and then one of
 * the nim-values. It is undecided if there is no way to. */
Status write_coq_positions(Context *context, Text *text, Definition game, const CoqPositionClaim *claims,
                           size_t count);

static inline Status refuse_slow_proof(Context *context) {
    return UNDECIDED(context,
                     "Coq couldn't build the automata for this game and claim within about a minute");
}
