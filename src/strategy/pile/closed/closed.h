/* What the closed forms share. Each has its proof in docs/proofs.md. */
#pragma once

#include "strategy/pile/strategy.h"

/* The moves, if play is normal and they are the same ranges at every pile; else NULL. */
static inline const Spans *fixed_spans(const PileStrategy *self) {
    const MoveSet *const set = self->sense == SENSE_MISERE ? NULL : rule_fixed_moves(self->rule);
    return set && moves_are_spans(set) ? &set->included.spans : NULL;
}

/* The moves, if play is normal and the rule is one clause; else NULL. */
static inline const MoveSet *only_clause(const PileStrategy *self) {
    const bool one =
        self->sense != SENSE_MISERE && self->rule->kind == GAME_SUBTRACTION && self->rule->clause_count == 1;
    return one ? &self->rule->clauses[0].moves : NULL;
}

/* A `prove` for a form whose least period, of outcomes and nim-values alike, is its modulus. */
Status prove_by_modulus(PileStrategy *self, Sense sense, Facts *facts);

/* Counts the piles below `end` whose remainder mod `modulus` is below `limit`, and within that lies in the
 * first `width` of every `stride`. */
void count_striped(mpz_ptr count, mpz_srcptr end, mpz_srcptr modulus, mpz_srcptr limit, mpz_srcptr stride,
                   mpz_srcptr width);
