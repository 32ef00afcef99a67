/* Building trees in code. Each function takes over its operands. After a failure, which the builder
 * remembers, they all give NULL, so a whole formula can be one C expression. */
#pragma once

#include "expr/expression.h"

/* Starts as (ExprBuilder){context}. */
typedef struct {
    Context *context;
    Status status;
} ExprBuilder;

Expr *build_number(ExprBuilder *builder, mpz_srcptr number);
Expr *build_pile(ExprBuilder *builder);

/* `right` is NULL for a function of one operand, and for EXPR_IN. */
Expr *build_node(ExprBuilder *builder, ExprKind kind, Expr *left, Expr *right);

/* Adds the numbers from `first` to `last` to the set of an EXPR_IN. */
void build_member(ExprBuilder *builder, Expr *set, uint64_t first, uint64_t last);

/* Has the tree printed in parentheses, for the eye. */
Expr *build_bracketed(Expr *tree);

/* A copy of a tree on the pile alone, with a copy of `pile` in place of each n. It takes over neither. */
Expr *build_substitution(ExprBuilder *builder, const Expr *tree, const Expr *pile);
