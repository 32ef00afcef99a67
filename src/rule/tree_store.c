#include "rule/tree_store.h"

#include "base/budget.h"
#include "base/memory.h"
#include "expr/trend.h"

void store_empty(TreeStore *store) {
    Context *const context = store->builder.context;
    while (store->tree_count)
        expr_free(context, store->trees[--store->tree_count]);
    while (store->block_count)
        release(context, store->blocks[--store->block_count]);
    clause_index_free(context, store->index);
    release(context, store->trees);
    release(context, store->blocks);
    *store = (TreeStore){{.context = context}, .arguments = store->arguments};
}

bool store_accepts(TreeStore *store, Status status) {
    if (store->builder.status == OK)
        store->builder.status = status;
    return store->builder.status == OK;
}

void *store_keep_block(TreeStore *store, void *block) {
    Context *const context = store->builder.context;
    if (store->builder.status == OK &&
        store_accepts(store, RESERVE(context, store->blocks, store->block_count + 1)))
        return store->blocks[store->block_count++] = block;
    release(context, block);
    return NULL;
}

Expr *store_keep(TreeStore *store, Expr *tree) {
    ExprBuilder *const builder = &store->builder;
    if (builder->status == OK)
        builder->status = RESERVE(builder->context, store->trees, store->tree_count + 1);
    if (builder->status == OK)
        return store->trees[store->tree_count++] = tree;
    expr_free(builder->context, tree);
    return NULL;
}

Expr *store_fold(TreeStore *store, Expr *tree) {
    Context *const context = store->builder.context;
    TREND(trend);
    INTEGER(value);
    tree = store_keep(store, tree);
    if (!tree || !trend_of(&(TrendScope){context, store->arguments, NULL}, tree, &trend) ||
        mpz_sgn(trend.rise) || !equals_word(trend.period, 1) ||
        expr_value(context, tree, &(Scope){.arguments = store->arguments, .pile = WORD(1)}, value) != OK)
        return tree;
    return store_number(store, value);
}

Expr *store_substitution(TreeStore *store, const Expr *tree, ExprKind leaf, const Expr *instead) {
    return tree ? store_keep(store, build_substitution(&store->builder, tree, leaf, instead)) : NULL;
}

Status store_append(const TreeStore *store, ClauseSyntax *clause, Item item) {
    Context *const context = store->builder.context;
    TRY(store->builder.status);
    if (clause->count == MAX_RULE_ITEMS)
        return BAD_INPUT(context, "a rule has at most 10^6 items, with each member of a 'for' as one");
    TRY(RESERVE(context, clause->items, clause->count + 1));
    clause->items[clause->count++] = item;
    return budget_spend_inner(context, 256);
}
