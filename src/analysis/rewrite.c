#include "analysis/rewrite.h"

#include <math.h>

#include "rule/loops.h"
#include "rule/sequence_form.h"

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

/* Turns the bounds with which a `where` starts, such as `take <= left`, into the ends of the item if it is a
 * range; and else into trims, which it appends to a clause that includes nothing else. `*rest` is what is
 * left of the condition, or NULL. */
static Status take_bounds(TreeStore *store, ClauseSyntax *clause, Item *item, Expr *condition, Expr **rest) {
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

static Expr *pile_less(TreeStore *store, const Expr *left) {
    ExprBuilder *const builder = &store->builder;
    return store_fold(store, left ? NODE(SUBTRACT, build_pile(builder), COPY(left)) : NUMBER(1));
}

static void name_amounts(TreeStore *store, Item *item) {
    const Expr *const least_left = item->first;
    item->names_left = false;
    item->first = pile_less(store, item->kind == ITEM_RANGE ? item->second : least_left);
    item->second = item->kind == ITEM_RANGE ? pile_less(store, least_left) : NULL;
}

static bool is_any_prime(const Item *item) {
    return item->kind == ITEM_RANGE && !item->second && item->first->kind == EXPR_NUMBER &&
           mpz_cmp_ui(item->first->number, 2) <= 0 && item->condition &&
           item->condition->kind == EXPR_ISPRIME && item->condition->left->kind == EXPR_TAKE;
}

/* `is_alone` if the item is all that its clause includes. */
static Status rewrite_item(TreeStore *store, Item item, bool is_alone, ClauseSyntax *result) {
    if (item.sources)
        return store_append(store, result, item);
    if (item.names_left && (item.kind == ITEM_AMOUNT || item.kind == ITEM_RANGE))
        name_amounts(store, &item);
    TRY(store->builder.status);
    if (item.condition && (item.kind == ITEM_RANGE || (is_alone && item.role == ROLE_INCLUDE)))
        TRY(take_bounds(store, result, &item, item.condition, &item.condition));
    if (is_any_prime(&item))
        item = (Item){ITEM_NAMED_SET, item.role, .named = SET_PRIMES};
    if (!item.condition)
        name_sequence(store, &item);
    return store_append(store, result, item);
}

Status rewrite_clause(TreeStore *store, const ClauseSyntax *written, ClauseSyntax *result) {
    ClauseSyntax clause;
    TRY(unroll_loops(store, written, &clause));
    size_t included = 0;
    for (size_t i = 0; i < clause.count; i++)
        included += clause.items[i].role == ROLE_INCLUDE;
    *result = (ClauseSyntax){.condition = clause.condition};
    Status status = OK;
    for (size_t i = 0; status == OK && i < clause.count; i++)
        status = rewrite_item(store, clause.items[i], included == 1, result);
    result->items = store_keep_block(store, result->items);
    return status == OK ? store->builder.status : status;
}
