/* The primes and the squares have no period, but they keep to some remainders. Mod 3 a square is 0 or 1. So a
 * claim about `n in squares` is true if it holds with `false` in that place, and with `n % 3 in {0,1}` too.
 */
#pragma once

#include "rule/tree_store.h"

/* A claim that implies this one, and has remainders by a multiple of the period in place of each such set.
 * NULL if there is none, and after a failure, which the store remembers. */
const Expr *without_sparse_sets(TreeStore *store, const Expr *claim, mpz_srcptr period);
