/* Deciding a claim that is an automaton, for a game that is one too. */
#pragma once

#include "proof/automata/pool.h"
#include "proof/certificate.h"

/* The certificate's own, if it has the pool's base; else one for its stored period, or its formula for the
 * outcomes. It reads from the first digit. */
const Automaton *automaton_of_pattern(Pool *pool, const Certificate *certificate);

typedef struct {
    uint32_t base; /* in which it was decided; 0 if it wasn't */
    bool is_refuted;
} AutomaticVerdict;

/* The certificate was accepted, and speaks of every pile. A refutation sets `pile` to the least
 * counterexample. */
Status decide_automatic_claim(Context *context, const Expr *claim, const Integers *arguments,
                              const Certificate *certificate, AutomaticVerdict *verdict, mpz_ptr pile);
