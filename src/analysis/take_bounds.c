#include "analysis/take_bounds.h"

#include <math.h>

/* Trees are written with these. They all use `builder`, and take over their operands. */
#define NODE(kind, left, right) build_node(builder, EXPR_##kind, left, right)
#define COPY(tree) build_copy(builder, tree)
#define NUMBER(word) build_number(builder, WORD(word))

/* For a comparison that is linear in `take`: the most that may be taken, or else the least. */
static Expr *bound_on_take(Rewriter *rewriter, const Expr *order, bool *is_upper) {
    ExprBuilder *const builder = &rewriter->builder;
    const GrowthScope scope = growth_scope(rewriter, USES_TAKE, 0);
    if (order->kind != EXPR_LESS && order->kind != EXPR_LESS_EQUAL)
        return NULL;
    const Expr *const slack =
        rewriter_keep(rewriter, NODE(SUBTRACT, NODE(SUBTRACT, COPY(order->right), COPY(order->left)),
                                     NUMBER(order->kind == EXPR_LESS)));
    const Interval slope = slack ? growth_of(&scope, slack).step : (Interval){0, 0};
    const uint64_t size = is_exact(slope) ? (uint64_t)fabs(slope.least) : 0;
    if (!size)
        return NULL;
    *is_upper = slope.least < 0;
    Expr *const start = build_substitution(builder, slack, EXPR_TAKE, rewriter_keep(rewriter, NUMBER(0)));
    Expr *const share = size == 1 ? start : NODE(DIVIDE, start, NUMBER(size));
    return rewriter_fold(rewriter, *is_upper ? share : NODE(NEGATE, share, NULL));
}

static void narrow_range(Rewriter *rewriter, Item *item, Expr *bound, bool is_upper) {
    ExprBuilder *const builder = &rewriter->builder;
    if (is_upper)
        item->second =
            item->second ? rewriter_fold(rewriter, NODE(MIN, COPY(item->second), COPY(bound))) : bound;
    else if (item->first->kind == EXPR_NUMBER && mpz_cmp_ui(item->first->number, 1) <= 0)
        item->first = bound;
    else
        item->first = rewriter_fold(rewriter, NODE(MAX, COPY(item->first), COPY(bound)));
}

Status take_bounds(Rewriter *rewriter, ClauseSyntax *clause, Item *item, Expr *condition, Expr **rest) {
    ExprBuilder *const builder = &rewriter->builder;
    if (condition->kind == EXPR_AND) {
        TRY(take_bounds(rewriter, clause, item, condition->left, rest));
        if (!*rest)
            return take_bounds(rewriter, clause, item, condition->right, rest);
        *rest = rewriter_keep(rewriter, NODE(AND, COPY(*rest), COPY(condition->right)));
        return builder->status;
    }
    bool is_upper = false;
    Expr *const bound = bound_on_take(rewriter, condition, &is_upper);
    *rest = bound ? NULL : condition;
    if (bound && item->kind == ITEM_RANGE)
        narrow_range(rewriter, item, bound, is_upper);
    else if (bound && is_upper)
        return rewriter_append(rewriter, clause, (Item){ITEM_AMOUNT, ROLE_UPTO, .first = bound});
    else if (bound)
        return rewriter_append(
            rewriter, clause,
            (Item){ITEM_RANGE, ROLE_EXCEPT, .first = rewriter_keep(rewriter, NUMBER(1)),
                   .second = rewriter_fold(rewriter, NODE(SUBTRACT, COPY(bound), NUMBER(1)))});
    return builder->status;
}
