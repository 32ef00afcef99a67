#include "rule/lower.h"

#include "base/budget.h"
#include "base/memory.h"
#include "rule/divide.h"
#include "rule/loops.h"
#include "rule/sequence_form.h"

/* The pile less the tree, if that is the same at every pile; else NULL. */
static Expr *distance_from_pile(TreeStore *store, const Expr *tree) {
    ExprBuilder *const builder = &store->builder;
    Expr *const distance =
        expr_uses(tree) & USES_PILE ? store_fold(store, NODE(SUBTRACT, PILE_LEAF, COPY(tree))) : NULL;
    return distance && distance->kind == EXPR_NUMBER ? distance : NULL;
}

static bool is_never_below_pile(TreeStore *store, const Expr *tree) {
    const Expr *const distance = distance_from_pile(store, tree);
    return distance && mpz_sgn(distance->number) <= 0;
}

/* So that the formula reads the pile only where the moves depend on it: "to n-3..n-1" is "1..3", and "2..n"
 * is "2..". */
static void drop_idle_pile(TreeStore *store, Item *item) {
    if (item->names_left) {
        Expr *const most = distance_from_pile(store, item->first);
        Expr *const least =
            item->second ? distance_from_pile(store, item->second) : store_number(store, WORD(1));
        const bool has_no_most =
            item->kind == ITEM_RANGE && item->first->kind == EXPR_NUMBER && mpz_sgn(item->first->number) <= 0;
        if (least && (most || has_no_most))
            *item = (Item){item->kind, item->role, .first = item->kind == ITEM_RANGE ? least : most,
                           .second = item->kind == ITEM_RANGE ? most : NULL, .condition = item->condition};
    } else if (is_never_below_pile(store, item->second)) {
        item->second = NULL;
    }
}

/* With a base, an exponent or a step of 1, a named set is only a range. */
static void drop_idle_set(TreeStore *store, Item *item) {
    NAMED_SET(set);
    const Formula named = {.named = item->named, .first = item->first, .last = item->second};
    if (!store_accepts(store, formula_named_set(store->builder.context, &named,
                                                &(Scope){.arguments = store->arguments}, &set)) ||
        !equals_word(set.size, 1))
        return;
    item->kind = set.kind == SET_POWERS ? ITEM_AMOUNT : ITEM_RANGE;
    item->first = store_number(store, mpz_sgn(set.first) ? set.first : set.size);
    item->second = NULL;
}

static const Formula *lower_item(TreeStore *store, Item item, bool has_values) {
    if (has_values && !item.sources) {
        name_sequence(store, &item);
        if (item.kind == ITEM_NAMED_SET)
            drop_idle_set(store, &item);
        if (store->builder.status == OK && (item.kind == ITEM_AMOUNT || item.kind == ITEM_RANGE))
            drop_idle_pile(store, &item);
    }
    return store_accepts(store, budget_spend_inner(store->builder.context, 64))
               ? formula_of_item(store, &item)
               : NULL;
}

/* An `upto` comes first, so that no set is gone through beyond it. */
static const Formula *lower_clause(TreeStore *store, const ClauseSyntax *written, bool has_values) {
    ClauseSyntax clause = *written;
    if (has_values && !store_accepts(store, unroll_loops(store, written, &clause)))
        return NULL;
    Formula *const included = formula_new(store, FORMULA_ANY, clause.count);
    Formula *const excluded = formula_new(store, FORMULA_ANY, clause.count);
    Formula *const all = formula_new(store, FORMULA_ALL, 3);
    for (size_t i = 0; store->builder.status == OK && i < clause.count; i++) {
        const Item *const item = &clause.items[i];
        if (item->role == ROLE_UPTO && has_values && is_never_below_pile(store, item->first))
            continue;
        if (item->role == ROLE_UPTO && !all->count)
            formula_add(all, formula_of_trees(store, FORMULA_BETWEEN, OF_TAKE, NULL, item->first));
        else
            formula_add(item->role == ROLE_INCLUDE ? included : excluded,
                        lower_item(store, *item, has_values));
    }
    formula_add(all, formula_unwrapped(included));
    if (excluded && excluded->count)
        formula_add(all, formula_not(store, formula_unwrapped(excluded)));
    return formula_unwrapped(all);
}

/* A NULL condition always holds. */
static void add_case(Formula *cases, const Expr *condition, const Formula *moves) {
    cases->conditions[cases->count] = condition;
    cases->reads_pile = cases->reads_pile || expr_uses(condition) & USES_PILE;
    formula_add(cases, moves);
}

static const Formula *lower_clauses(TreeStore *store, const Syntax *syntax, bool has_values) {
    Context *const context = store->builder.context;
    Formula *const cases = formula_new(store, FORMULA_CASES, syntax->clause_count + 1);
    const Expr **conditions = NULL;
    if (!cases || !store_accepts(store, ALLOCATE(context, conditions, syntax->clause_count + 1)))
        return NULL;
    cases->conditions = store_keep_block(store, conditions);
    bool has_last = false;
    for (size_t i = 0; store->builder.status == OK && !has_last && i < syntax->clause_count; i++) {
        const Expr *const condition = syntax->clauses[i].condition;
        const bool is_settled = !condition || (has_values && expr_is_constant(condition));
        has_last = is_settled;
        if (condition && is_settled)
            store_accepts(store,
                          expr_holds(context, condition, &(Scope){.arguments = store->arguments}, &has_last));
        if (has_last || !is_settled)
            add_case(cases, has_last ? NULL : condition,
                     lower_clause(store, &syntax->clauses[i], has_values));
    }
    if (store->builder.status == OK && !has_last)
        add_case(cases, NULL, formula_new(store, FORMULA_ANY, 0));
    if (store->builder.status == OK && cases->count > FEW_CLAUSES && has_values) {
        assert(!store->index);
        store_accepts(store, clause_index_new(context, conditions, cases->count, &store->index));
        cases->index = store->index;
    }
    return store->builder.status == OK ? formula_unwrapped(cases) : NULL;
}

const Formula *lower_rule(TreeStore *store, Definition game) {
    const Formula *const moves = lower_clauses(store, game.syntax, true);
    return moves && game.unit ? divide_moves(store, moves, game.unit) : moves;
}

const Formula *lower_family(TreeStore *store, const Syntax *syntax) {
    return lower_clauses(store, syntax, false);
}
