#include "methods/far/reach.h"

#include "base/budget.h"

enum { MOST_CONSTANT_RANGES = 64, MOST_VARIABLE_ITEMS = 1024 };

/* How much the tree may change from one pile to the next. */
static Interval step_of(const TreeStore *store, const Expr *tree) {
    const GrowthScope scope = growth_scope(store, USES_PILE, 0);
    return tree ? growth_of(&scope, tree).step : (Interval){0, 0};
}

static void apply_upto(Reaches *reaches, const Expr *bound) {
    ExprBuilder *const builder = &reaches->store.builder;
    for (Reach *range = reaches->ranges; range < reaches->ranges + reaches->count; range++) {
        range->most =
            range->most ? store_keep(&reaches->store, NODE(MIN, COPY(range->most), COPY(bound))) : bound;
        range->is_single = false;
    }
}

Status find_reaches(Context *context, const Rule *rule, size_t clause, Reaches *reaches, bool *fits) {
    const MoveSet *const set = &rule->clauses[clause].moves;
    const Spans *const spans = &set->included.spans;
    TreeStore *const store = &reaches->store;
    *store = (TreeStore){{.context = context}, .arguments = rule->arguments};
    *fits = !set->included.named_count && terms_are_empty(&set->excluded) && set->variable_count &&
            spans->count < MOST_CONSTANT_RANGES && set->variable_count <= MOST_VARIABLE_ITEMS;
    if (!*fits)
        return OK;
    TRY(ALLOCATE(context, reaches->ranges, spans->count + set->variable_count));
    reaches->ranges = store_keep_block(store, reaches->ranges);
    TRY(store->builder.status);
    for (const Span *span = spans->items; span && span < spans->items + spans->count; span++) {
        const Expr *const most = is_endless(span->last) ? NULL : store_number(store, span->last);
        reaches->ranges[reaches->count++] =
            (Reach){store, store_number(store, span->first), most, span_is_single(span), most != NULL};
    }
    for (size_t i = 0; *fits && i < set->variable_count; i++) {
        const Item *const item = &set->variable_items[i];
        const bool is_single = item->kind == ITEM_AMOUNT;
        *fits = item_is_plain(item) && (is_single || item->kind == ITEM_RANGE) && item->role != ROLE_EXCEPT &&
                step_of(store, item->first).most <= 1 && step_of(store, item->second).most <= 1;
        if (item->role == ROLE_INCLUDE)
            reaches->ranges[reaches->count++] =
                (Reach){store, item->first, is_single ? item->first : item->second, is_single, false};
    }
    for (size_t i = 0; *fits && i < set->variable_count; i++)
        if (set->variable_items[i].role == ROLE_UPTO)
            apply_upto(reaches, set->variable_items[i].first);
    if (*fits && !is_endless(set->upto))
        apply_upto(reaches, store_number(store, set->upto));
    return store->builder.status;
}

static Status amount_at(const Reach *range, const Expr *tree, mpz_srcptr pile, mpz_ptr amount) {
    Context *const context = range->store->builder.context;
    TRY(budget_spend_inner(context, 8 + mpz_size(pile)));
    return expr_value(context, tree, &(Scope){.arguments = range->store->arguments, .pile = pile}, amount);
}

Status lowest_landing(const void *reach, mpz_srcptr pile, mpz_ptr left) {
    const Reach *const range = reach;
    if (range->most)
        TRY(amount_at(range, range->most, pile, left));
    mpz_sub(left, pile, range->most && compare(left, pile) < 0 ? left : pile);
    return OK;
}

Status highest_landing(const void *reach, mpz_srcptr pile, mpz_ptr left) {
    TRY(amount_at(reach, ((const Reach *)reach)->least, pile, left));
    raise_to(left, WORD(1));
    mpz_sub(left, pile, left);
    return OK;
}
