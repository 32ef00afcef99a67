#include "analysis/rule.h"

#include "analysis/described.h"
#include "analysis/greedy_shape.h"
#include "analysis/rewrite.h"
#include "base/bits.h"
#include "base/budget.h"
#include "rule/arrows/direction.h"
#include "rule/arrows/plain.h"

/* Each `where` that becomes a clause doubles their number. */
enum { MOST_SPLITS = 4 };

void rule_init(Rule *rule) {
    *rule = (Rule){0};
}

static void forget_arrows(Context *context, Rule *rule) {
    RuleWithArrows *const arrows = rule->arrows;
    if (!arrows)
        return;
    store_empty(&arrows->store);
    for (size_t i = 0; i < arrows->form_count; i++)
        forms_free(arrows->forms[i]);
    release(context, arrows->forms);
    release(context, arrows);
    rule->arrows = NULL;
}

void rule_free(Context *context, Rule *rule) {
    for (size_t i = 0; i < rule->clauses_initialised; i++)
        moves_free(context, &rule->clauses[i].moves);
    release(context, rule->clauses);
    store_empty(&rule->store);
    forget_arrows(context, rule);
    if (!rule->history)
        return;
    rule_free(context, &rule->history->in_force);
    integers_free(context, &rule->history->arguments[ARGUMENT_LAST]);
    integers_free(context, &rule->history->arguments[ARGUMENT_TURN]);
    mpz_clears(rule->history->factor, rule->history->limit, NULL);
    release(context, rule->history);
}

Status rule_add_clause(Context *context, Rule *rule, const Expr *condition, MoveSet **moves) {
    if (rule->clause_count == rule->clauses_initialised) {
        TRY(RESERVE(context, rule->clauses, rule->clause_count + 1));
        moves_init(&rule->clauses[rule->clauses_initialised++].moves);
    }
    Clause *const clause = &rule->clauses[rule->clause_count++];
    clause->condition = condition;
    moves_empty(&clause->moves);
    *moves = &clause->moves;
    return OK;
}

static Status add_named_set(Context *context, const Scope *scope, Terms *terms, const Item *item) {
    NAMED_SET(set);
    TRY(formula_named_set(
        context, &(Formula){.named = item->named, .first = item->first, .last = item->second}, scope, &set));
    if (!equals_word(set.size, 1))
        return terms_add_named_set(context, terms, set.kind, set.size, set.first);
    return spans_add(context, &terms->spans, mpz_sgn(set.first) ? set.first : set.size,
                     set.kind == SET_POWERS ? set.size : NULL);
}

/* A NULL `last` is endless. Amounts below 1 are no moves. */
static Status add_span(Context *context, Terms *terms, mpz_srcptr first, mpz_srcptr last) {
    mpz_srcptr one = WORD(1);
    first = mpz_sgn(first) > 0 ? first : one;
    return last && compare(first, last) > 0 ? OK : spans_add(context, &terms->spans, first, last);
}

/* Numerals and parameters are read where they lie, with no allocation; anything else is computed in `room`.
 */
static Status read_number(Context *context, const Expr *expr, const Scope *scope, mpz_ptr room,
                          mpz_srcptr *value) {
    *value = expr->kind == EXPR_NUMBER      ? expr->number
             : expr->kind == EXPR_PARAMETER ? scope->arguments[expr->parameter].items[0]
                                            : room;
    return *value == room ? expr_value(context, expr, scope, room) : OK;
}

/* For a plain item that doesn't read the pile. `room` is scratch for two numbers. */
static Status add_constant(Context *context, const Scope *scope, MoveSet *set, const Item *item,
                           mpz_ptr const *room) {
    Terms *const terms = item->role == ROLE_EXCEPT ? &set->excluded : &set->included;
    if (item->kind == ITEM_NAMED_SET)
        return add_named_set(context, scope, terms, item);
    if (item->kind == ITEM_LIST) {
        const Integers *const list = &scope->arguments[item->parameter];
        for (size_t i = 0; i < list->count; i++)
            TRY(add_span(context, terms, list->items[i], list->items[i]));
        return OK;
    }
    mpz_srcptr first;
    TRY(read_number(context, item->first, scope, room[0], &first));
    mpz_srcptr last = item->kind == ITEM_AMOUNT ? first : NULL;
    if (item->second)
        TRY(read_number(context, item->second, scope, room[1], &last));
    if (item->role != ROLE_UPTO)
        return add_span(context, terms, first, last);
    lower_end(set->upto, mpz_sgn(first) > 0 ? first : WORD(0));
    return OK;
}

static Status add_item(TreeStore *store, MoveSet *set, const Item *item, mpz_ptr const *room) {
    Context *const context = store->builder.context;
    TRY(budget_spend_inner(context, 32));
    if (!item_depends_on_pile(item))
        return item_is_plain(item)
                   ? add_constant(context, &(Scope){.arguments = store->arguments}, set, item, room)
                   : terms_add_described(store, item->role == ROLE_EXCEPT ? &set->excluded : &set->included,
                                         item);
    /* No move exceeds the pile anyway, so `upto n` says nothing, and `a..n` is `a..`. */
    if (item->role == ROLE_UPTO && is_pile_fraction(context, item->first, store->arguments, 0, 1))
        return OK;
    if (item->kind == ITEM_RANGE && item_is_plain(item) && expr_is_constant(item->first) &&
        is_pile_fraction(context, item->second, store->arguments, 0, 1))
        return add_item(store, set, &(Item){ITEM_RANGE, item->role, .first = item->first}, room);
    TRY(RESERVE(context, set->variable_items, set->variable_count + 1));
    set->variable_items[set->variable_count] = *item;
    set->variable_items[set->variable_count++].amounts = formula_of_item(store, item);
    return store->builder.status;
}

static Status add_rewritten(Context *context, Rule *rule, const ClauseSyntax *clause, const Expr *condition) {
    MoveSet *set;
    TRY(rule_add_clause(context, rule, condition, &set));
    INTEGER(first);
    INTEGER(last);
    for (size_t i = 0; i < clause->count; i++)
        TRY(add_item(&rule->store, set, &clause->items[i], (const mpz_ptr[]){first, last}));
    return moves_normalise(context, set);
}

/* "1, 2 where n%2==0" is split into the clauses "n%2==0: 1,2; else: 1", whose moves are constant. This gives
 * the first such item, unless they are many, or something else reads the pile. */
static Item *item_to_split_on(const ClauseSyntax *clause) {
    Item *first = NULL;
    size_t count = 0;
    for (size_t i = clause->count; i-- > 0;) {
        Item bare = clause->items[i];
        if (!item_depends_on_pile(&bare))
            continue;
        if (!(expr_uses(bare.condition) & (USES_TAKE | USES_MEMBER)))
            bare.condition = NULL;
        if (item_depends_on_pile(&bare) || ++count > MOST_SPLITS)
            return NULL;
        first = &clause->items[i];
    }
    return first;
}

static Status add_clause(Context *context, Rule *rule, const ClauseSyntax *written, const Expr *condition) {
    bool is_plain = true;
    for (size_t i = 0; is_plain && i < written->count; i++)
        is_plain = item_is_plain(&written->items[i]);
    if (is_plain)
        return add_rewritten(context, rule, written, condition);
    ClauseSyntax clause;
    ExprBuilder *const builder = &rule->store.builder;
    TRY(rewrite_clause(&rule->store, written, &clause));
    Item *const item = item_to_split_on(&clause);
    if (!item)
        return add_rewritten(context, rule, &clause, condition);
    const Expr *both = item->condition;
    if (condition)
        both = store_keep(&rule->store, build_node(builder, EXPR_AND, build_copy(builder, condition),
                                                   build_copy(builder, both)));
    TRY(builder->status);
    const Item guarded = *item;
    const size_t clause_count = rule->clause_count;
    item->condition = NULL;
    const Status status = add_clause(context, rule, &clause, both);
    if (status == TAKEAWAY_BAD_INPUT) { /* in a constant that the condition may keep from being evaluated */
        rule->clause_count = clause_count;
        *item = guarded;
        return add_rewritten(context, rule, &clause, condition);
    }
    TRY(status);
    /* Only the items of a clause that is rewritten no further are borrowed, so these may change. */
    *item = clause.items[--clause.count];
    return add_clause(context, rule, &clause, condition);
}

/* Clauses before the last that give the same moves as it does make no difference. */
static void merge_last_clauses(Rule *rule) {
    for (; rule->clause_count > 1; rule->clause_count--) {
        Clause *const before = &rule->clauses[rule->clause_count - 2];
        const MoveSet *const last = &before[1].moves;
        if (!moves_are_spans(&before->moves) || !moves_are_spans(last) ||
            !spans_equal(&before->moves.included.spans, &last->included.spans))
            return;
        before->condition = NULL;
    }
}

static Status add_clauses(Context *context, Rule *rule) {
    for (size_t i = 0; i < rule->syntax->clause_count; i++) {
        const ClauseSyntax *const clause = &rule->syntax->clauses[i];
        const Expr *condition = clause->condition;
        if (condition && expr_is_constant(condition)) {
            bool holds;
            TRY(expr_holds(context, condition, &(Scope){.arguments = rule->arguments}, &holds));
            if (!holds)
                continue;
            condition = NULL;
        }
        TRY(add_clause(context, rule, clause, condition));
        if (!condition)
            return OK;
    }
    return add_clause(context, rule, &(ClauseSyntax){0}, NULL);
}

/* Its shape needs no finding, which matters where each case has a factor of its own. */
static Status bind_fibonacci_nim(Context *context, Rule *rule) {
    const Expr *const written = rule->syntax->factor;
    mpz_ptr factor = rule->history->factor;
    TRY(expr_value(context, written, &(Scope){.arguments = rule->arguments}, factor));
    rule->history->greedy =
        (GreedyShape){.factor = factor, .spares_pile = true, .has_no_bound = true, .keeps_up = true};
    rule->shape = (Shape){SHAPE_GREEDY, .greedy = &rule->history->greedy};
    return mpz_sgn(factor) > 0 ? OK
                               : BAD_INPUT_AT(context, written->offset,
                                              "the factor must be at least 1, not %s", brief(factor).text);
}

static Status bind_history(Context *context, Rule *rule) {
    if (!rule->history) {
        TRY(ALLOCATE(context, rule->history, 1));
        mpz_inits(rule->history->factor, rule->history->limit, NULL);
    }
    RuleWithHistory *const history = rule->history;
    assert(history);
    history->syntax = *rule->syntax;
    history->syntax.kind = GAME_SUBTRACTION;
    history->is_in_force = history->has_opening = false;
    for (uint64_t rest = rule->syntax->parameters; rest; rest &= rest - 1)
        history->arguments[lowest_bit(rest)] = rule->arguments[lowest_bit(rest)];
    for (size_t i = ARGUMENT_LAST; i < ARGUMENT_COUNT; i++)
        if (!history->arguments[i].count)
            TRY(integers_push(context, &history->arguments[i], WORD(0)));
    return rule->syntax->factor ? bind_fibonacci_nim(context, rule) : find_history_shape(context, rule);
}

static ShapeKind shape_of_clauses(const Rule *rule) {
    for (size_t i = 0; i < rule->clause_count; i++)
        if (!moves_are_constant(&rule->clauses[i].moves))
            return SHAPE_GENERAL;
    return rule->clause_count == 1 ? SHAPE_FIXED_SET : SHAPE_CLAUSES;
}

static Status index_clauses(Context *context, Rule *rule) {
    const Expr **conditions = NULL;
    TRY(ALLOCATE(context, conditions, rule->clause_count));
    for (size_t i = 0; i < rule->clause_count; i++)
        conditions[i] = rule->clauses[i].condition;
    return store_keep_block(&rule->store, conditions)
               ? clause_index_new(context, conditions, rule->clause_count, &rule->store.index)
               : rule->store.builder.status;
}

static Status bind_as(Context *context, Rule *rule, const Syntax *syntax) {
    rule->syntax = syntax;
    rule->clause_count = 0;
    if (rule->store.blocks || rule->store.trees)
        store_empty(&rule->store);
    rule->store.builder = (ExprBuilder){.context = context};
    rule->store.arguments = rule->arguments;
    switch (syntax->kind) {
    case GAME_OCTAL: rule->shape = (Shape){.kind = SHAPE_OCTAL}; break;
    case GAME_GRUNDY: rule->shape = (Shape){.kind = SHAPE_GRUNDY}; break;
    case GAME_LASKER: rule->shape = (Shape){.kind = SHAPE_LASKER}; break;
    case GAME_ARROWS:
        rule->shape = (Shape){.kind = is_of_tuples(syntax) ? SHAPE_TUPLE_ARROWS : SHAPE_PILE_ARROWS};
        break;
    case GAME_HISTORY: return bind_history(context, rule);
    case GAME_SUBTRACTION:
        TRY(add_clauses(context, rule));
        merge_last_clauses(rule);
        assert(!rule->clauses[rule->clause_count - 1].condition);
        rule->shape = (Shape){.kind = shape_of_clauses(rule)};
        if (rule->clause_count > FEW_CLAUSES)
            TRY(index_clauses(context, rule));
        break;
    }
    return OK;
}

static Status check_constant(Context *context, const Expr *constant, const Integers *arguments) {
    INTEGER(value);
    TRY(expr_value(context, constant, &(Scope){.arguments = arguments}, value));
    return mpz_sgn(value) > 0 ? OK
                              : BAD_INPUT_AT(context, constant->offset,
                                             "this game's number must be at least 1, not %s", SHOWN(value));
}

/* A plain rule that can't be bound, as it isn't seen to list its moves in order, stays an arrow rule. */
static Status bind_arrows(Context *context, Rule *rule) {
    const ArrowRule *const arrows = rule->written->arrows;
    if (arrows->constant)
        TRY(check_constant(context, arrows->constant, rule->arguments));
    forget_arrows(context, rule);
    TRY(ALLOCATE(context, rule->arrows, 1));
    TreeStore *const store = &rule->arrows->store;
    Syntax *const plain = &rule->arrows->plain;
    *store = (TreeStore){{.context = context}, .arguments = rule->arguments};
    rule->may_add = may_add(context, arrows, rule->arguments);
    const bool is_plain = !rule->may_add && (as_one_subtraction_game(store, arrows, plain) ||
                                             as_splitting_game(store, arrows, plain));
    TRY(store->builder.status);
    plain->parameters = rule->written->parameters;
    const Status status = is_plain ? bind_as(context, rule, plain) : TAKEAWAY_BAD_INPUT;
    return status == TAKEAWAY_BAD_INPUT ? bind_as(context, rule, rule->written) : status;
}

Status rule_bind(Context *context, Rule *rule, const Syntax *syntax, const Integers *arguments) {
    rule->written = syntax;
    rule->arguments = arguments;
    return syntax->arrows ? bind_arrows(context, rule) : bind_as(context, rule, syntax);
}

Status rule_forms(Context *context, const Rule *rule, size_t pile_count, MoveForms **forms) {
    RuleWithArrows *const arrows = rule->arrows;
    for (size_t i = 0; i < arrows->form_count; i++)
        if ((*forms = arrows->forms[i])->pile_count == pile_count)
            return OK;
    TRY(block_reserve(context, &arrows->forms, arrows->form_count + 1, sizeof(MoveForms *), true));
    *forms = NULL;
    const Status status = forms_new(context, rule->written->arrows, rule->arguments, pile_count, forms);
    if (status == OK)
        arrows->forms[arrows->form_count++] = *forms;
    else
        forms_free(*forms);
    return status;
}

Status rule_clause_at(Context *context, const Rule *rule, mpz_srcptr pile, size_t *clause) {
    const Scope scope = {.arguments = rule->arguments, .pile = pile};
    if (rule->store.index && mpz_sgn(pile))
        return clause_index_find(context, rule->store.index, &scope, clause);
    /* The empty pile has no move under any clause, so a condition may divide by n. */
    *clause = mpz_sgn(pile) ? 0 : rule->clause_count - 1;
    for (bool holds = false; rule->clauses[*clause].condition; ++*clause) {
        TRY(expr_holds(context, rule->clauses[*clause].condition, &scope, &holds));
        if (holds)
            break;
    }
    return OK;
}

Status clause_regularity(const Rule *rule, Regularity *regularity) {
    for (size_t i = 0; i < rule->clause_count; i++)
        TRY(regularity_add(regularity, rule->clauses[i].condition, rule->arguments, NULL));
    regularity_finish(regularity);
    return OK;
}

Status rule_schedule(Context *context, const Rule *rule, Schedule *schedule) {
    *schedule = (Schedule){.known = rule_fixed_moves(rule) != NULL, .cycle = 1};
    if (schedule->known || !rule_is_among(rule, CONSTANT_SHAPES))
        return OK;
    REGULARITY(context, regularity);
    TRY(clause_regularity(rule, &regularity));
    *schedule = schedule_of(&regularity);
    return OK;
}
