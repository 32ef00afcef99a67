/* A claim that gives every position its value, as `losing iff F` and `value == F` do, can be proved by an
 * induction on itself, with no table. Its step is then one condition on the position, for automata or for isl
 * to decide. */
#pragma once

#include "proof/tuple_certificate.h"

/* The trees are over the variables of the places. */
typedef struct {
    const Expr
        *wrong; /* the value that is claimed isn't the one that follows from those claimed for what is left */
    const Expr *ascent; /* some move doesn't lower the measure, or starts below its floor */
} InductionStep;

/* Whether the claim has one of those forms. */
bool gives_every_value(const Expr *claim);

/* For such a claim, from about_places(), and a game with no history. The trees last as long as the store's.
 */
Status induction_step(TreeStore *store, const Relation *relation, Convention convention, const Expr *claim,
                      const Descent *descent, InductionStep *step);
