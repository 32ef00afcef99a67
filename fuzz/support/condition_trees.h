/* Random conditions over the variables of a relation, with the two kinds of node that only the provers read.
 * They are evaluated here without the library. */
#pragma once

#include "base/numeration.h"
#include "expr/build.h"
#include "support/harness.h"

/* About the first piles. Its functions are mostly those that have automata in the numeration. */
Expr *draw_condition_tree(Input *input, ExprBuilder *builder, Numeration numeration, size_t piles);

/* For a tree that was drawn here. `variables` has room for those that it binds. */
bool condition_holds(const Expr *tree, mpz_srcptr *variables);

void put_condition_tree(Buffer *text, const Expr *tree);
