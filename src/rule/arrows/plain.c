#include "rule/arrows/plain.h"

#include "base/bits.h"
#include "base/memory.h"
#include "expr/match.h"
#include "rule/arrows/nests.h"

static void *store_zeroed(TreeStore *store, size_t count, size_t size) {
    void *block = NULL;
    if (store->builder.status == OK)
        store_accepts(store, block_reserve(store->builder.context, &block, count, size, false));
    return store_keep_block(store, block);
}

/* As n-a-1 does. */
static bool starts_with_pile(const Expr *left) {
    return left->kind == EXPR_PILE || (left->kind == EXPR_SUBTRACT && starts_with_pile(left->left));
}

/* The amount that leaves this, which is a+1 for n-a-1. */
static Expr *amount_leaving(ExprBuilder *builder, const Expr *left) {
    if (left->kind != EXPR_SUBTRACT || !starts_with_pile(left))
        return NODE(SUBTRACT, PILE_LEAF, COPY(left));
    return left->left->kind == EXPR_PILE ? COPY(left->right)
                                         : NODE(ADD, amount_leaving(builder, left->left), COPY(left->right));
}

/* The result as an item for the pile that has this name. */
static Item as_item(TreeStore *store, const Result *result, size_t name) {
    ExprBuilder *const builder = &store->builder;
    const Expr *by_variable[MAX_VARIABLES] = {0};
    by_variable[name] = store_keep(store, PILE_LEAF);
    Result *const nest = store_zeroed(store, 1, sizeof *nest);
    Loop *const loops = store_zeroed(store, result->loop_count, sizeof *loops);
    Expr **const places = store_zeroed(store, 1, sizeof(Expr *));
    const Expr *const left = store_keep(
        store, result->place_count ? build_filled_in(builder, result->places[name], by_variable) : NUMBER(0));
    if (builder->status != OK)
        return (Item){0};
    *nest = (Result){places, 1, .loops = loops, .loop_count = result->loop_count};
    places[0] = store_keep(store, amount_leaving(builder, left));
    nest->condition = store_keep(store, build_filled_in(builder, result->condition, by_variable));
    for (size_t i = 0; i < result->loop_count; i++) {
        loops[i] = result->loops[i];
        loops[i].sources = store_sources(store, &result->loops[i], by_variable);
    }
    Item item = {0};
    const bool is_simple = builder->status == OK && nest_as_item(store, nest, NULL, &item) && !item.sources;
    return is_simple ? item : (Item){ITEM_NESTED, .nest = nest};
}

/* The one name whose pile the result changes, if it reads no other; else MAX_PLACES. */
static size_t lone_name(const ArrowRule *rule, const Arrow *arrow, const Result *result) {
    if (rule->piles == 1)
        return result->place_count > 1 || result->has_times ? MAX_PLACES : 0;
    uint64_t kept = 0;
    for (size_t i = 0; i < result->place_count; i++)
        kept |= (uint64_t)expr_is_variable(result->places[i], i) << i;
    const uint64_t changed = low_bits(arrow->name_count) & ~kept;
    /* Unless the names go in any order, dots must let the pile be any, as in (...,x,...). */
    const bool fits_every_pile =
        arrow->is_unordered ? arrow->name_count == rule->least_piles
                            : !arrow->head.dots || (arrow->head.length == 3 && arrow->head.dots == 5);
    return fits_every_pile && count_bits(changed) == 1 && !(result_variables(result, kept) & kept) &&
                   !(result_uses(result) & USES_PILES)
               ? lowest_bit(changed)
               : MAX_PLACES;
}

static bool add_items(TreeStore *store, const ArrowRule *rule, size_t place, ClauseSyntax *moves) {
    for (const Arrow *arrow = rule->arrows; arrow < rule->arrows + rule->arrow_count; arrow++)
        for (const Result *result = arrow->results; result < arrow->results + arrow->result_count; result++) {
            const size_t name = lone_name(rule, arrow, result);
            if (name == MAX_PLACES)
                return false;
            if (name == place || arrow->is_unordered || arrow->head.dots)
                store_accepts(store, store_append(store, moves, as_item(store, result, name)));
        }
    return true;
}

bool as_subtraction_game(TreeStore *store, const ArrowRule *rule, size_t place, Syntax *plain) {
    if (!rule->arrow_count || (rule->until && rule->piles != 1))
        return false;
    ClauseSyntax moves = {0};
    const bool fits = add_items(store, rule, place, &moves);
    moves.items = store_keep_block(store, moves.items);
    *plain =
        (Syntax){GAME_SUBTRACTION, store_zeroed(store, 2, sizeof moves), .clause_count = rule->until ? 2 : 1};
    if (!fits || store->builder.status != OK)
        return false;
    plain->clauses[plain->clause_count - 1] = moves;
    if (!rule->until)
        return true;
    /* `until` is a first clause, with no moves. It goes through an item, which tells whether it is plain. */
    const Item ending = as_item(store, &(Result){.condition = rule->until}, 0);
    plain->clauses->condition = ending.condition;
    return ending.condition != NULL;
}

static bool have_same_numbers(const Item *a, const Item *b) {
    return a->kind == b->kind && a->named == b->named && a->parameter == b->parameter &&
           a->names_left == b->names_left && expr_equal(a->first, b->first) &&
           expr_equal(a->second, b->second) && expr_equal(a->condition, b->condition);
}

/* A nest's variables have other numbers in each place of a tuple, so it is compared as a plain item. */
static bool are_alike(TreeStore *store, Item a, Item b) {
    if ((a.nest && !nest_as_item(store, a.nest, NULL, &a)) ||
        (b.nest && !nest_as_item(store, b.nest, NULL, &b)))
        return false;
    bool are_same = have_same_numbers(&a, &b) && a.source_count == b.source_count;
    for (size_t i = 0; are_same && i < a.source_count; i++)
        are_same = have_same_numbers(&a.sources[i], &b.sources[i]);
    return are_same;
}

bool as_one_subtraction_game(TreeStore *store, const ArrowRule *rule, Syntax *plain) {
    bool has_places = false;
    for (size_t i = 0; i < rule->arrow_count; i++)
        has_places = has_places || !rule->arrows[i].is_unordered;
    bool are_same = as_subtraction_game(store, rule, 0, plain);
    for (size_t place = 1; are_same && has_places && place < rule->piles; place++) {
        Syntax other;
        are_same =
            as_subtraction_game(store, rule, place, &other) && other.clauses->count == plain->clauses->count;
        for (size_t i = 0; are_same && i < other.clauses->count; i++)
            are_same = are_alike(store, plain->clauses->items[i], other.clauses->items[i]);
    }
    return are_same;
}
