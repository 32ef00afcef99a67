/* The winning moves behind a linear claim, as formulas. isl's own proof names no move, but one for Coq must.
 * No verdict rests on these. What is beyond isl, or beyond a build without it, is undecided. */
#pragma once

#include "proof/linear_claims.h"
#include "rule/tree_store.h"

/* Each tree reads the varying parameters, and lasts as long as the store's trees. */
typedef struct {
    const Expr *says;     /* 1 where the claim says anything, and 0 where the parameters alone make it true */
    const Expr *period;   /* what divides the pile, and varies or is large; NULL if nothing does */
    const Expr *value;    /* of the pile; an outcome is 0 for a loss, and 1 for a win */
    const Expr *take;     /* from the pile, to leave one whose value is `value` */
    const Expr *any_take; /* from a pile that has a move */
    /* Where the claim is linear only for fixed values of the first parameters, each tree starts by testing
       for those. This is how many such parts there are; or else 1. */
    unsigned parts;
} LinearStrategy;

/* It is undecided if the induction's step fails anywhere. For one rule, `last` may be the claim's least
 * counterexample, and the strategy then ends at that pile; otherwise it is NULL. */
Status find_linear_strategy(TreeStore *store, const LinearClaim *claim, mpz_srcptr last,
                            LinearStrategy *strategy);

/* Wherever `needed` holds, `solved` is to hold for some values of the unknowns. Both are over variables, and
 * an EXPR_SOME in them may bind only an unknown. */
typedef struct {
    const Expr *needed, *solved;
    uint64_t unknowns; /* a bit for each; their values are natural numbers */
} LinearProblem;

/* Gives each unknown a tree, by its number. That may read the unknowns with lower numbers. */
Status solve_linear_problem(TreeStore *store, const LinearProblem *problem, const Expr **solution);
