/* Owns the trees, items and formulas that are made from a rule, so that they can share their parts. */
#pragma once

#include "expr/build.h"
#include "expr/growth.h"
#include "rule/clause_index.h"
#include "rule/syntax.h"

/* After a failure, which the builder remembers, whatever is made is NULL. */
typedef struct {
    ExprBuilder builder;
    const Integers *arguments;
    Expr **trees;
    size_t tree_count;
    void **blocks;
    size_t block_count;
    ClauseIndex *index; /* of the formula, if it has many cases */
    uint64_t
        varying; /* a bit for each parameter that a program, or a sentence for Coq, keeps as a variable */
} TreeStore;

/* Frees what it holds. It may be used again. */
void store_empty(TreeStore *store);

#define TREE_STORE(name, for_context, with_arguments) \
    __attribute__((cleanup(store_empty)))             \
    TreeStore name = {{.context = (for_context)}, .arguments = (with_arguments)}

/* Records the status, unless there was a failure before; true if all is still well. */
bool store_accepts(TreeStore *store, Status status);

/* Takes over a block from ALLOCATE, which may be NULL. It is released at once after a failure. */
void *store_keep_block(TreeStore *store, void *block);

/* Takes over a tree that was made with its builder. */
Expr *store_keep(TreeStore *store, Expr *tree);

/* The same, but it gives a numeral if the tree is the same at every pile, as n - (n - 1) is. */
Expr *store_fold(TreeStore *store, Expr *tree);

static inline Expr *store_number(TreeStore *store, mpz_srcptr number) {
    return store_keep(store, build_number(&store->builder, number));
}

/* A copy of the tree, which may be NULL, with `instead` in place of each leaf of one kind. */
Expr *store_substitution(TreeStore *store, const Expr *tree, ExprKind leaf, const Expr *instead);

/* The clause's items are the caller's to keep. */
Status store_append(const TreeStore *store, ClauseSyntax *clause, Item item);

static inline GrowthScope growth_scope(const TreeStore *store, unsigned variable, double least_member) {
    return (GrowthScope){store->builder.context, store->arguments, variable, 0, least_member};
}
