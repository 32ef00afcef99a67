#include "analysis/most_taken.h"

#include "base/bits.h"

/* Takes over the bound so far, which may be NULL. The pile itself bounds nothing. */
static Expr *lower_bound(ExprBuilder *builder, Expr *bound, const Expr *most, bool is_strict) {
    if (!most || (most->kind == EXPR_PILE && !is_strict))
        return bound;
    if (most->kind == EXPR_MIN && !is_strict)
        return lower_bound(builder, lower_bound(builder, bound, most->left, false), most->right, false);
    Expr *copy = build_with_variable(builder, most, ARGUMENT_LAST, EXPR_INDEX);
    if (is_strict)
        copy = build_node(builder, EXPR_SUBTRACT, copy, build_number(builder, WORD(1)));
    return bound ? build_node(builder, EXPR_MIN, bound, copy) : copy;
}

static bool bounds_take(const Expr *condition) {
    return (condition->kind == EXPR_LESS || condition->kind == EXPR_LESS_EQUAL) &&
           condition->left->kind == EXPR_TAKE && !(condition->right->uses & USES_TAKE);
}

static bool is_cap(const Item *item) {
    return item_is_plain(item) && item->kind == ITEM_AMOUNT &&
           (item->role == ROLE_UPTO || (item->role == ROLE_EXCEPT && item->first->kind == EXPR_PILE));
}

static bool is_at_most_one(const TreeStore *store, const Expr *tree) {
    bool varies = expr_reads_parameter(tree, ARGUMENT_LAST) || expr_reads_parameter(tree, ARGUMENT_TURN);
    for (uint64_t rest = store->varying; rest; rest &= rest - 1)
        varies = varies || expr_reads_parameter(tree, lowest_bit(rest));
    INTEGER(value);
    return !varies && expr_constant_value(store->builder.context, tree, store->arguments, value) &&
           mpz_cmp_ui(value, 1) <= 0;
}

const Expr *most_taken_under(TreeStore *store, const ClauseSyntax *clause) {
    const Item *const range = clause && clause->count ? clause->items : NULL;
    if (!range || range->kind != ITEM_RANGE || range->role != ROLE_INCLUDE || range->names_left ||
        range->sources || !is_at_most_one(store, range->first) ||
        (range->condition && !bounds_take(range->condition)))
        return NULL;
    for (size_t i = 1; i < clause->count; i++)
        if (!is_cap(&clause->items[i]))
            return NULL;
    ExprBuilder *const builder = &store->builder;
    Expr *bound = lower_bound(builder, NULL, range->second, false);
    if (range->condition)
        bound = lower_bound(builder, bound, range->condition->right, range->condition->kind == EXPR_LESS);
    for (size_t i = 1; i < clause->count; i++)
        bound = lower_bound(builder, bound, clause->items[i].first, clause->items[i].role == ROLE_EXCEPT);
    bound = store_keep(store, bound ? bound : PILE_LEAF);
    return bound && !expr_reads_parameter(bound, ARGUMENT_TURN) ? bound : NULL;
}
