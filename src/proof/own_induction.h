/* A claim that gives every position its value, as `losing iff F` and `value == F` do, can be proved by an
 * induction on itself, with no table. Its step is then one condition on the position, for automata or for isl
 * to decide. */
#pragma once

#include "proof/tuple_certificate.h"

/* Whether the claim has one of those forms. */
bool gives_every_value(const Expr *claim);

/* For such a claim: the nim-value, or the condition for losing. It lasts as long as the claim and the store's
 * trees. */
const Expr *claimed_formula(TreeStore *store, const Expr *claim);

/* The condition on a position that one of its moves satisfies a tree, over the places and what is left of
 * them. */
Expr *some_move_where(ExprBuilder *builder, const Relation *relation, const Expr *condition);

typedef struct {
    Context *context;
    Definition game;
    size_t piles;
    Convention convention;
    const Expr *claim;
    const Integers *arguments; /* of the claim */
    const Descent *descent;
} OwnInduction;

/* Gives the least position whose claimed value isn't the one that follows from those claimed for what its
 * moves leave; or no piles, and then the claim is true. With a numeration that has no digits, it is by isl.
 * It is undecided for a game with history, and unless every move is seen to lower the measure. */
Status find_wrong_claim(const OwnInduction *induction, Numeration numeration, Integers *least);
