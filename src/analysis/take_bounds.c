#include "analysis/take_bounds.h"

#include <math.h>

/* For a comparison that is linear in `take`: the most that may be taken, or else the least. */
static Expr *bound_on_take(TreeStore *store, const Expr *order, bool *is_upper) {
    ExprBuilder *const builder = &store->builder;
    const GrowthScope scope = growth_scope(store, USES_TAKE, 0);
    if (order->kind != EXPR_LESS && order->kind != EXPR_LESS_EQUAL)
        return NULL;
    const Expr *const slack =
        store_keep(store, NODE(SUBTRACT, NODE(SUBTRACT, COPY(order->right), COPY(order->left)),
                               NUMBER(order->kind == EXPR_LESS)));
    const Interval slope = slack ? growth_of(&scope, slack).step : (Interval){0, 0};
    const uint64_t size = is_exact(slope) ? (uint64_t)fabs(slope.least) : 0;
    if (!size)
        return NULL;
    *is_upper = slope.least < 0;
    Expr *const start = build_substitution(builder, slack, EXPR_TAKE, store_keep(store, NUMBER(0)));
    Expr *const share = size == 1 ? start : NODE(DIVIDE, start, NUMBER(size));
    return store_fold(store, *is_upper ? share : NODE(NEGATE, share, NULL));
}

static void narrow_range(TreeStore *store, Item *item, Expr *bound, bool is_upper) {
    ExprBuilder *const builder = &store->builder;
    if (is_upper)
        item->second = item->second ? store_fold(store, NODE(MIN, COPY(item->second), COPY(bound))) : bound;
    else if (item->first->kind == EXPR_NUMBER && mpz_cmp_ui(item->first->number, 1) <= 0)
        item->first = bound;
    else
        item->first = store_fold(store, NODE(MAX, COPY(item->first), COPY(bound)));
}

Status take_bounds(TreeStore *store, ClauseSyntax *clause, Item *item, Expr *condition, Expr **rest) {
    ExprBuilder *const builder = &store->builder;
    if (condition->kind == EXPR_AND) {
        TRY(take_bounds(store, clause, item, condition->left, rest));
        if (!*rest)
            return take_bounds(store, clause, item, condition->right, rest);
        *rest = store_keep(store, NODE(AND, COPY(*rest), COPY(condition->right)));
        return builder->status;
    }
    bool is_upper = false;
    Expr *const bound = bound_on_take(store, condition, &is_upper);
    *rest = bound ? NULL : condition;
    if (bound && item->kind == ITEM_RANGE)
        narrow_range(store, item, bound, is_upper);
    else if (bound && is_upper)
        return store_append(store, clause, (Item){ITEM_AMOUNT, ROLE_UPTO, .first = bound});
    else if (bound)
        return store_append(store, clause,
                            (Item){ITEM_RANGE, ROLE_EXCEPT, .first = store_keep(store, NUMBER(1)),
                                   .second = store_fold(store, NODE(SUBTRACT, COPY(bound), NUMBER(1)))});
    return builder->status;
}
