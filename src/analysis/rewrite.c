#include "analysis/rewrite.h"

#include "analysis/take_bounds.h"
#include "rule/loops.h"
#include "rule/sequence_form.h"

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
        item = (Item){ITEM_FAMILY, item.role, .family = FAMILY_PRIMES};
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
