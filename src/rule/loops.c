#include "rule/loops.h"

#include <math.h>

#include "base/bits.h"
#include "base/budget.h"
#include "rule/amounts.h"
#include "rule/arrows/nests.h"

/* A `for` over more members than this is left as a loop. */
enum { MOST_EXPANDED = 1 << 12 };

typedef struct {
    TreeStore *store;
    ClauseSyntax *result;
} Unrolling;

static Status unroll_item(const Unrolling *work, Item item);

static Item with_member(TreeStore *store, Item item, const Expr *member) {
    item.first = store_substitution(store, item.first, EXPR_MEMBER, member);
    item.second = store_substitution(store, item.second, EXPR_MEMBER, member);
    item.condition = store_substitution(store, item.condition, EXPR_MEMBER, member);
    item.sources = NULL;
    item.source_count = 0;
    return item;
}

static Status collect_members(AmountWalk *walk, mpz_srcptr first, mpz_srcptr last) {
    Integers *const members = walk->data;
    INTEGER(member);
    for (mpz_set(member, first); mpz_cmp(member, last) <= 0 && members->count <= MOST_EXPANDED;
         mpz_add_ui(member, member, 1))
        TRY(integers_push(walk->context, members, member));
    return OK;
}

static Status expand(const Unrolling *work, const Item *item, Integers *members, bool *is_expanded) {
    TreeStore *const store = work->store;
    uint64_t tries = UINT64_MAX;
    AMOUNT_WALK(walk, store->builder.context, collect_members, members, &tries);
    for (const Item *source = item->sources; source < item->sources + item->source_count; source++) {
        if (item_is_endless(source) || item_depends_on_pile(source))
            return OK;
        const Formula *const is_member = formula_of_numbers(store, source, OF_MEMBER);
        TRY(store->builder.status);
        TRY(walk_formula(&walk, is_member, &(Scope){.arguments = store->arguments}));
    }
    *is_expanded = members->count <= MOST_EXPANDED;
    for (size_t i = 0; *is_expanded && i < members->count; i++) {
        TRY(unroll_item(work, with_member(store, *item, store_number(store, members->items[i]))));
    }
    return OK;
}

/* `p for p in primes` is `primes`. */
static Status unroll_as_sources(const Unrolling *work, const Item *item) {
    ExprBuilder *const builder = &work->store->builder;
    Expr *const take = build_leaf(builder, EXPR_TAKE);
    const Expr *const member =
        store_keep(work->store, item->names_left ? NODE(SUBTRACT, build_pile(builder), take) : take);
    Expr *const condition = store_substitution(work->store, item->condition, EXPR_MEMBER, member);
    for (size_t i = 0; i < item->source_count; i++) {
        Item source = item->sources[i];
        source.role = item->role;
        source.names_left = item->names_left;
        source.condition = condition;
        TRY(unroll_item(work, source));
    }
    return OK;
}

static double least_member(const TreeStore *store, const Item *item) {
    const GrowthScope scope = growth_scope(store, 0, -INFINITY);
    double least = INFINITY;
    for (const Item *source = item->sources; source < item->sources + item->source_count; source++) {
        const bool is_computed = source->first && source->kind != ITEM_NAMED_SET;
        least = fmin(least, is_computed                 ? growth_of(&scope, source->first).value.least
                            : source->kind == ITEM_LIST ? -INFINITY
                                                        : 1);
    }
    return least;
}

static Status require_rise(const TreeStore *store, const Item *item, unsigned variable, double least) {
    const GrowthScope scope = growth_scope(store, variable, least);
    if (rises_for_ever(&scope, item->first))
        return OK;
    TRY(budget_spend_inner(scope.context, 0)); /* if a limit cut the test short, the rule isn't at fault */
    if (variable == USES_MEMBER)
        return BAD_INPUT_AT(scope.context, item->first->offset,
                            "over an endless set, an amount must be seen never to fall and to have no bound; "
                            "give the set an end, as in 'for p in 2..n where isprime(p)'");
    return UNBOUND_LETTER(
        scope.context, item->first->offset,
        "an expression in the index must be seen never to fall and to have no bound, as 2^k-1 "
        "is; if the letter is meant as one number, " WRITE_A_NUMBER);
}

static Status keep_as_loop(const Unrolling *work, Item item) {
    const TreeStore *const store = work->store;
    const double least = least_member(store, &item);
    const GrowthScope scope = growth_scope(store, USES_MEMBER, least);
    const bool has_ends = item.kind == ITEM_AMOUNT || item.kind == ITEM_RANGE;
    if (item.kind == ITEM_SEQUENCE)
        TRY(require_rise(store, &item, USES_INDEX, least));
    if (item_has_endless_source(&item)) {
        if (!has_ends)
            return BAD_INPUT(scope.context, "over an endless set, 'for' takes an amount or a range");
        TRY(require_rise(store, &item, USES_MEMBER, least));
        item.drift = DRIFT_RISES_FOR_EVER;
    } else if (has_ends && !(expr_uses(item.condition) & USES_MEMBER)) { /* which might guard it */
        const Interval step = growth_of(&scope, item.first).step;
        item.drift = step.least >= 0 ? DRIFT_RISES : step.most <= 0 ? DRIFT_FALLS : DRIFT_UNKNOWN;
    }
    return store_append(work->store, work->result, item);
}

static Status unroll_loop(const Unrolling *work, Item item) {
    TreeStore *const store = work->store;
    ExprBuilder *const builder = &store->builder;
    const Item *const source = item.sources;
    for (size_t i = 0; i < item.source_count; i++)
        if (source[i].kind == ITEM_SEQUENCE)
            TRY(require_rise(store, &source[i], USES_INDEX, 0));
    if (item.kind == ITEM_AMOUNT && item.first->kind == EXPR_MEMBER)
        return unroll_as_sources(work, &item);
    Integers members = {0};
    bool is_expanded = false;
    const Status status = expand(work, &item, &members, &is_expanded);
    integers_free(builder->context, &members);
    if (status != OK || is_expanded)
        return status;
    const bool counts_up = item.source_count == 1 && source->kind == ITEM_RANGE && !source->second;
    if (!counts_up || item.kind != ITEM_AMOUNT || expr_uses(item.condition) & USES_MEMBER)
        return keep_as_loop(work, item);
    TRY(require_rise(store, &item, USES_MEMBER, least_member(store, &item)));
    Expr *const index = build_leaf(builder, EXPR_INDEX);
    const bool starts_at_0 = source->first->kind == EXPR_NUMBER && !mpz_sgn(source->first->number);
    item = with_member(store, item,
                       store_keep(store, starts_at_0 ? index : NODE(ADD, index, COPY(source->first))));
    item.kind = ITEM_SEQUENCE;
    item.drift = DRIFT_RISES_FOR_EVER;
    return unroll_item(work, item);
}

typedef struct {
    const Unrolling *work;
    const Item *whole;
    bool is_unrolled; /* so far */
} NestUnrolling;

static Status unroll_binding(void *data, const Scope *values) {
    NestUnrolling *const nest = data;
    Item item = {0};
    nest->is_unrolled =
        nest->is_unrolled && nest_as_item(nest->work->store, nest->whole->nest, values, &item);
    item.role = nest->whole->role;
    const Status status =
        nest->is_unrolled ? unroll_item(nest->work, item) : nest->work->store->builder.status;
    nest->is_unrolled = nest->is_unrolled && status == OK;
    return status == TAKEAWAY_BAD_INPUT ? nest->work->store->builder.status : status;
}

/* Its constant loops are written out, if what is left is an item that can be listed in order. The last loop
 * may be the item's own numbers, which stay as they are. */
static Status unroll_nest(const Unrolling *work, const Item *item) {
    const Result *const nest = item->nest;
    const size_t count = work->result->count;
    NestUnrolling unrolling = {work, item, true};
    bool are_few;
    TRY(each_binding(work->store->builder.context, work->store->arguments, nest,
                     constant_loops(nest) & low_bits(nest->loop_count) >> 1, MOST_EXPANDED, unroll_binding,
                     &unrolling, &are_few));
    if (are_few && unrolling.is_unrolled)
        return OK;
    work->result->count = count;
    return store_append(work->store, work->result, *item);
}

static Status unroll_item(const Unrolling *work, Item item) {
    TreeStore *const store = work->store;
    TRY(store->builder.status);
    if (item.nest)
        return unroll_nest(work, &item);
    if (item.sources)
        return unroll_loop(work, item);
    const Expr *const guard = leading_guard(item.condition);
    if (guard && expr_is_constant(guard)) {
        bool holds;
        TRY(expr_holds(store->builder.context, guard, &(Scope){.arguments = store->arguments}, &holds));
        if (!holds)
            return OK;
        item.condition = guard == item.condition ? NULL : item.condition;
    }
    if (item.kind == ITEM_SEQUENCE && item.drift != DRIFT_RISES_FOR_EVER)
        TRY(require_rise(store, &item, USES_INDEX, 0));
    item.drift = item.kind == ITEM_SEQUENCE ? DRIFT_RISES_FOR_EVER : item.drift;
    return store_append(store, work->result, item);
}

Status unroll_loops(TreeStore *store, const ClauseSyntax *clause, ClauseSyntax *result) {
    *result = (ClauseSyntax){.condition = clause->condition};
    Status status = OK;
    for (size_t i = 0; status == OK && i < clause->count; i++)
        status = unroll_item(&(Unrolling){store, result}, clause->items[i]);
    result->items = store_keep_block(store, result->items);
    return status == OK ? store->builder.status : status;
}
