#include "analysis/rewriter.h"

#include "base/budget.h"
#include "base/memory.h"
#include "expr/trend.h"

void rewriter_empty(Rewriter *rewriter) {
    Context *const context = rewriter->builder.context;
    while (rewriter->tree_count)
        expr_free(context, rewriter->trees[--rewriter->tree_count]);
    while (rewriter->list_count)
        release(context, rewriter->lists[--rewriter->list_count]);
    release(context, rewriter->trees);
    release(context, rewriter->lists);
    *rewriter = (Rewriter){0};
}

Expr *rewriter_keep(Rewriter *rewriter, Expr *tree) {
    ExprBuilder *const builder = &rewriter->builder;
    if (builder->status == OK)
        builder->status = RESERVE(builder->context, rewriter->trees, rewriter->tree_count + 1);
    if (builder->status == OK)
        return rewriter->trees[rewriter->tree_count++] = tree;
    expr_free(builder->context, tree);
    return NULL;
}

Expr *rewriter_fold(Rewriter *rewriter, Expr *tree) {
    Context *const context = rewriter->builder.context;
    TREND(trend);
    INTEGER(value);
    tree = rewriter_keep(rewriter, tree);
    if (!tree || !trend_of(&(TrendScope){context, rewriter->arguments, NULL}, tree, &trend) ||
        mpz_sgn(trend.rise) || !equals_word(trend.period, 1) ||
        expr_value(context, tree, &(Scope){.arguments = rewriter->arguments, .pile = WORD(1)}, value) != OK)
        return tree;
    return rewriter_keep(rewriter, build_number(&rewriter->builder, value));
}

Status rewriter_append(const Rewriter *rewriter, ClauseSyntax *clause, Item item) {
    Context *const context = rewriter->builder.context;
    TRY(rewriter->builder.status);
    if (clause->count == MAX_RULE_ITEMS)
        return BAD_INPUT(context, "a rule has at most 10^6 items, with each member of a 'for' as one");
    TRY(RESERVE(context, clause->items, clause->count + 1));
    clause->items[clause->count++] = item;
    return budget_spend_inner(context, 256);
}
