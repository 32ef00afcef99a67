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
Expr *build_leaf(ExprBuilder *builder, ExprKind kind);
Expr *build_variable(ExprBuilder *builder, size_t variable);

static inline Expr *build_pile(ExprBuilder *builder) {
    return build_leaf(builder, EXPR_PILE);
}

/* `right` is NULL for a function of one operand, and for EXPR_IN. */
Expr *build_node(ExprBuilder *builder, ExprKind kind, Expr *left, Expr *right);

/* Adds the numbers from `first` to `last` to the set of an EXPR_IN. */
void build_member(ExprBuilder *builder, Expr *set, uint64_t first, uint64_t last);

/* Has the tree printed in parentheses, for the eye. */
Expr *build_bracketed(Expr *tree);

/* Neither takes over an operand. The second puts a copy of `instead` in place of each leaf of one kind. The
 * copy of NULL is NULL. */
Expr *build_copy(ExprBuilder *builder, const Expr *tree);
Expr *build_substitution(ExprBuilder *builder, const Expr *tree, ExprKind leaf, const Expr *instead);

/* A copy in which the pile or the index, as `variable` says, takes the place of one parameter. */
Expr *build_with_variable(ExprBuilder *builder, const Expr *tree, size_t parameter, ExprKind variable);

/* A copy in which each variable that has a tree in the array, which is indexed by variable, is that tree. */
Expr *build_filled_in(ExprBuilder *builder, const Expr *tree, const Expr *const *by_variable);

/* Gives a new tree to stand for this one, or NULL to have it copied and its operands offered in turn. */
typedef Expr *Rewriter(ExprBuilder *builder, const Expr *tree, const void *data);
Expr *build_rewritten(ExprBuilder *builder, const Expr *tree, Rewriter *rewriter, const void *data);

/* A copy with `instead` in place of each part that is the same tree as `part`. */
Expr *build_replacing(ExprBuilder *builder, const Expr *tree, const Expr *part, const Expr *instead);

/* An EXPR_IN as comparisons, which evaluate its members just where it does. */
Expr *build_comparisons(ExprBuilder *builder, const Expr *membership);

/* Trees are written with these, as in NODE(ADD, PILE_LEAF, NUMBER(1)). They all use `builder`. */
#define NODE(kind, left, right) build_node(builder, EXPR_##kind, left, right)
#define COPY(tree) build_copy(builder, tree)
#define BIG(integer) build_number(builder, integer)
#define NUMBER(word) BIG(WORD(word))
#define PILE_LEAF build_pile(builder)
