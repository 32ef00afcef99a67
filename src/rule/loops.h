/* Doing without `for`, where that can be done: "to n/d for d in 2..3" is "to n/2, to n/3", "p for p in
 * primes" is "primes", and "2*x for x in 1.." is "2*(k+1)". */
#pragma once

#include "rule/tree_store.h"

/* The result lasts as long as the store's trees. Bad input if an endless item isn't shown to rise. */
Status unroll_loops(TreeStore *store, const ClauseSyntax *clause, ClauseSyntax *result);
