/* The trees and items that rewriting a rule makes. */
#pragma once

#include "expr/build.h"
#include "expr/growth.h"
#include "rule/syntax.h"

/* Holds them for as long as the rule is bound. After a failure, which the builder remembers,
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

/* The same, but it gives a numeral if the tree is the same at every pile, as n - (n - 1) is. */
Expr *rewriter_fold(Rewriter *rewriter, Expr *tree);

Status rewriter_append(const Rewriter *rewriter, ClauseSyntax *clause, Item item);

static inline GrowthScope growth_scope(const Rewriter *rewriter, unsigned variable, double least_member) {
    return (GrowthScope){rewriter->builder.context, rewriter->arguments, variable, 0, least_member};
}
