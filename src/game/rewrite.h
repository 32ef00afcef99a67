/* Rewritings of `to`, `for`, `where` and index expressions that keep an item's moves. They give the plain
 * items that it stands for, where there are such, so that methods don't depend on a rule's spelling. */
#pragma once

#include "expr/build.h"
#include "game/syntax.h"

/* Holds what rewriting makes, for as long as the rule is bound. After a failure, which the builder remembers,
 * trees are NULL. */
typedef struct {
    ExprBuilder builder;
    const Integers *arguments;
    Expr **trees;
    size_t tree_count;
    Item **lists;
    size_t list_count;
} Rewriter;

/* Frees what it holds. */
void rewriter_empty(Rewriter *rewriter);

/* Takes over a tree that was made with its builder. */
Expr *rewriter_keep(Rewriter *rewriter, Expr *tree);

/* The result lasts as long as the rewriter's trees. Bad input if an endless item isn't shown to rise. */
Status rewrite_clause(Rewriter *rewriter, const ClauseSyntax *clause, ClauseSyntax *result);
