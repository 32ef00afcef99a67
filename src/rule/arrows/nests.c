#include "rule/arrows/nests.h"

#include "base/bits.h"
#include "base/memory.h"

uint64_t constant_loops(const Result *result) {
    uint64_t loops = 0;
    uint64_t variables = 0;
    for (size_t i = 0; i < result->loop_count && count_bits(loops) < MAX_PLACES; i++) {
        const Loop *const loop = &result->loops[i];
        bool is_constant =
            !(loop_uses(loop) & (USES_PILE | USES_PILES)) && !(loop_variables(loop) & ~variables);
        for (size_t j = 0; j < loop->source_count; j++)
            is_constant = is_constant && !item_is_endless(&loop->sources[j]);
        loops |= (uint64_t)is_constant << i;
        variables |= (uint64_t)is_constant << loop->variable;
    }
    return loops;
}

typedef struct {
    uint64_t room;
    BindingVisitor *visit; /* NULL while they are counted */
    void *data;
} Bindings;

static bool wants_all(ResultWalk *walk) {
    (void)walk;
    return true;
}

static Status visit_binding(ResultWalk *walk, bool *is_wanted) {
    Bindings *const bindings = walk->data;
    *is_wanted = true;
    if (bindings->visit)
        return bindings->visit(bindings->data, &walk->scope);
    walk->is_done = !bindings->room--;
    return OK;
}

Status each_binding(Context *context, const Integers *arguments, const Result *result, uint64_t loops,
                    uint64_t most, BindingVisitor *visit, void *data, bool *are_few) {
    Loop chosen[MAX_PLACES];
    Expr variables[MAX_PLACES];
    Expr *places[MAX_PLACES];
    Result outer = {places, .loops = chosen};
    for (size_t i = 0; loops; loops &= loops - 1, outer.place_count = outer.loop_count = ++i) {
        chosen[i] = result->loops[lowest_bit(loops)];
        variables[i] = (Expr){EXPR_VARIABLE, USES_VARIABLE, .parameter = chosen[i].variable};
        places[i] = &variables[i];
    }
    RESULT_WALK(walk, context, arguments);
    Bindings bindings = {most, NULL, data};
    walk.may_want = wants_all;
    walk.visit = visit_binding;
    walk.data = &bindings;
    const Status status = walk_result(&walk, &outer);
    *are_few = status == OK && !walk.is_done;
    bindings.visit = visit;
    return *are_few                       ? walk_result(&walk, &outer)
           : status == TAKEAWAY_BAD_INPUT ? OK /* the result's condition may guard against that */
                                          : status;
}

static Expr *filled_in(TreeStore *store, const Expr *tree, const Expr *const *by_variable) {
    return tree ? store_keep(store, build_filled_in(&store->builder, tree, by_variable)) : NULL;
}

Item *store_sources(TreeStore *store, const Loop *loop, const Expr *const *by_variable) {
    Item *sources = NULL;
    if (store->builder.status == OK)
        store_accepts(store, ALLOCATE(store->builder.context, sources, loop->source_count));
    sources = store_keep_block(store, sources);
    for (size_t i = 0; sources && i < loop->source_count; i++) {
        sources[i] = loop->sources[i];
        sources[i].first = filled_in(store, sources[i].first, by_variable);
        sources[i].second = filled_in(store, sources[i].second, by_variable);
    }
    return sources;
}

/* A plain item takes the digits and divisors of the pile alone. */
static bool is_plain_tree(const Expr *tree) {
    if (!tree)
        return true;
    bool is_plain = !(tree->left && (tree->kind == EXPR_LEAST_DIGIT || tree->kind == EXPR_GREATEST_DIGIT));
    for (size_t i = 0; i < tree->member_count; i++)
        is_plain = is_plain && is_plain_tree(tree->members[i].first) && is_plain_tree(tree->members[i].last);
    return is_plain && is_plain_tree(tree->left) && is_plain_tree(tree->right);
}

static bool make_plain(Item *numbers) {
    if (numbers->kind != ITEM_DIVISORS && numbers->kind != ITEM_DIGITS)
        return is_plain_tree(numbers->first) && is_plain_tree(numbers->second);
    const bool is_of_pile = numbers->first && numbers->first->kind == EXPR_PILE;
    numbers->first = NULL;
    return is_of_pile;
}

bool nest_as_item(TreeStore *store, const Result *nest, const Scope *values, Item *item) {
    ExprBuilder *const builder = &store->builder;
    const Expr *const amount = nest->places[0];
    const bool names_left = amount->kind == EXPR_SUBTRACT && amount->left->kind == EXPR_PILE;
    const Expr *const number = names_left ? amount->right : amount;
    const Expr *by_variable[MAX_VARIABLES] = {0};
    const Loop *numbers = NULL;
    const Loop *members = NULL;
    for (size_t i = 0; i < nest->loop_count; i++) {
        const Loop *const loop = &nest->loops[i];
        if (values && values->variables[loop->variable]) {
            by_variable[loop->variable] = store_number(store, values->variables[loop->variable]);
        } else if (i + 1 == nest->loop_count && loop->source_count == 1 &&
                   expr_is_variable(number, loop->variable)) {
            Expr *const take = build_leaf(builder, EXPR_TAKE);
            by_variable[loop->variable] =
                store_keep(store, names_left ? NODE(SUBTRACT, PILE_LEAF, take) : take);
            numbers = loop;
        } else if (!members) {
            by_variable[loop->variable] = store_keep(store, build_leaf(builder, EXPR_MEMBER));
            members = loop;
        } else {
            return false;
        }
    }
    const Item *const listed = numbers ? store_sources(store, numbers, by_variable) : NULL;
    *item = listed ? *listed : (Item){ITEM_AMOUNT, .first = filled_in(store, number, by_variable)};
    item->names_left = names_left;
    item->condition = filled_in(store, nest->condition, by_variable);
    item->sources = members ? store_sources(store, members, by_variable) : NULL;
    item->source_count = item->sources ? members->source_count : 0;
    bool is_plain = builder->status == OK && make_plain(item) && is_plain_tree(item->condition);
    for (size_t i = 0; i < item->source_count; i++)
        is_plain = is_plain && make_plain(&item->sources[i]);
    return is_plain;
}
