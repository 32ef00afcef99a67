/* Clauses whose moves are all the amounts up to a bound, as in `1..n/3` or `any upto 2*last`. */
#pragma once

#include "rule/tree_store.h"

/* The bound, with the index in place of `last`. It is NULL for any other clause, for NULL, and where the
 * bound reads `turn`. */
const Expr *most_taken_under(TreeStore *store, const ClauseSyntax *clause);
