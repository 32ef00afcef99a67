#include "rule/amounts.h"

#include "base/budget.h"
#include "base/divisors.h"
#include "base/gallop.h"
#include "base/spans.h"

/* So few candidates are tested one by one, which needs no factors. */
enum { FEW_CANDIDATES = 64 };

void amount_walk_init(AmountWalk *walk, Context *context, RangeVisitor *visit, void *data, uint64_t *tries) {
    *walk = (AmountWalk){.context = context, .visit = visit, .data = data};
    walk->tries = tries;
    mpz_init(walk->first);
    mpz_init(walk->last);
}

void amount_walk_clear(AmountWalk *walk) {
    mpz_clear(walk->first);
    mpz_clear(walk->last);
}

void amount_walk_bound(AmountWalk *walk, mpz_srcptr first, mpz_srcptr last) {
    walk->has_first = true;
    walk->has_last = last != NULL;
    mpz_set(walk->first, first);
    if (last)
        mpz_set(walk->last, last);
}

static Status spend_try(const AmountWalk *walk, mpz_srcptr number) {
    if (!*walk->tries)
        return UNDECIDED(walk->context, "the moves are too many to go through");
    --*walk->tries;
    return budget_spend_inner(walk->context, 8 + mpz_size(number));
}

static bool is_past(const AmountWalk *walk, mpz_srcptr number) {
    return walk->has_last && compare(number, walk->last) > 0;
}

Status walk_range(AmountWalk *walk, mpz_srcptr first, mpz_srcptr last) {
    assert(first);
    if (walk->has_first && compare(first, walk->first) < 0)
        first = walk->first;
    if (walk->has_last && (!last || is_past(walk, last)))
        last = walk->last;
    TRY(spend_try(walk, first));
    return last && compare(first, last) > 0 ? OK : walk->visit(walk, first, last);
}

Status collect_spans(AmountWalk *walk, mpz_srcptr first, mpz_srcptr last) {
    return spans_add(walk->context, walk->data, first, last);
}

Status walk_family(AmountWalk *walk, const Family *family) {
    INTEGER(from);
    INTEGER(member);
    for (mpz_set_ui(from, 1);; mpz_add_ui(from, member, 1)) {
        if (walk->has_first)
            raise_to(from, walk->first);
        const Finding finding = is_past(walk, from) ? MEMBER_NONE : family_next(family, from, member);
        if (finding == MEMBER_NONE || is_past(walk, member))
            return OK;
        if (finding == MEMBER_UNKNOWN)
            return unknown_member(walk->context, member);
        budget_count(walk->context, family_cost(member, 1) / 8);
        TRY(walk_range(walk, member, member));
    }
}

/* A tree as a function of its index or its member, turned over if it falls. */
typedef struct {
    Context *context;
    const Expr *tree;
    const Scope *scope;
    bool is_of_index, is_negated;
} TreeFunction;

static Status evaluate_function(const void *data, mpz_srcptr x, mpz_ptr value) {
    const TreeFunction *const function = data;
    Scope scope = *function->scope;
    *(function->is_of_index ? &scope.index : &scope.member) = x;
    TRY(expr_value(function->context, function->tree, &scope, value));
    if (function->is_negated)
        mpz_neg(value, value);
    return OK;
}

static Status walk_sequence(AmountWalk *walk, const Expr *term, const Scope *scope) {
    const TreeFunction function = {walk->context, term, scope, .is_of_index = true};
    INTEGER(index);
    INTEGER(value);
    INTEGER(target);
    TRY(evaluate_function(&function, index, target));
    for (;; mpz_add_ui(index, index, 1)) {
        if (walk->has_first)
            raise_to(target, walk->first);
        if (is_past(walk, target))
            return OK;
        TRY(gallop(evaluate_function, &function, target, NULL, index));
        TRY(evaluate_function(&function, index, value));
        TRY(walk_range(walk, value, value));
        mpz_add_ui(target, value, 1);
    }
}

static Status walk_number(void *walk, mpz_srcptr number) {
    return walk_range(walk, number, number);
}

static Status walk_divisors(AmountWalk *walk, mpz_srcptr pile) {
    INTEGER(candidate);
    mpz_sub(candidate, walk->last, walk->first);
    if (!walk->has_first || !walk->has_last || mpz_cmp_ui(candidate, FEW_CANDIDATES) >= 0)
        return each_divisor(walk->context, pile, walk_number, walk);
    for (mpz_set(candidate, walk->first); !is_past(walk, candidate); mpz_add_ui(candidate, candidate, 1))
        if (mpz_sgn(candidate) > 0 && mpz_divisible_p(pile, candidate))
            TRY(walk_range(walk, candidate, candidate));
    return OK;
}

static Status walk_ends(AmountWalk *walk, const Item *item, const Scope *scope) {
    INTEGER(first);
    INTEGER(last);
    TRY(expr_value(walk->context, item->first, scope, first));
    if (item->second)
        TRY(expr_value(walk->context, item->second, scope, last));
    mpz_add_ui(first, first, item->role == ROLE_UPTO);
    const bool is_single = item->kind == ITEM_AMOUNT && item->role != ROLE_UPTO;
    return walk_range(walk, first, is_single ? first : item->second ? last : NULL);
}

/* A family that is not a whole item by itself was named by a word, so its constants are numerals. */
static Status walk_named_family(AmountWalk *walk, const Item *item) {
    Family family = {.kind = item->family};
    mpz_init_set(family.size, item->first ? item->first->number : WORD(0));
    mpz_init_set(family.first, item->second ? item->second->number : WORD(0));
    const Status status = walk_family(walk, &family);
    mpz_clears(family.size, family.first, NULL);
    return status;
}

/* The numbers that the item lists, whatever its `to`, `for` and `where` make of them. */
static Status walk_numbers(AmountWalk *walk, const Item *item, const Scope *scope) {
    switch (item->kind) {
    case ITEM_AMOUNT:
    case ITEM_RANGE: return walk_ends(walk, item, scope);
    case ITEM_SEQUENCE: return walk_sequence(walk, item->first, scope);
    case ITEM_FAMILY: return walk_named_family(walk, item);
    case ITEM_DIVISORS: return walk_divisors(walk, scope->pile);
    case ITEM_LIST:
        for (size_t i = 0; i < scope->arguments[item->parameter].count; i++)
            TRY(walk_number(walk, scope->arguments[item->parameter].items[i]));
        break;
    case ITEM_DIGITS:
        budget_count(walk->context, conversion_steps(scope->pile));
        for (unsigned digits = digits_of(scope->pile), digit = 1; digit < 10; digit++)
            if (digits >> digit & 1)
                TRY(walk_range(walk, WORD(digit), WORD(digit)));
        break;
    }
    return OK;
}

/* A walk of an item's numbers or members, on behalf of the walk of its amounts. */
typedef struct {
    AmountWalk *outer;
    const Item *item;
    const Scope *scope;
} InnerWalk;

static void bound_numbers(AmountWalk *numbers, const InnerWalk *inner) {
    const AmountWalk *const amounts = inner->outer;
    amount_walk_bound(numbers, amounts->first, amounts->has_last ? amounts->last : NULL);
    if (!inner->item->names_left)
        return;
    mpz_sub(numbers->first, inner->scope->pile, amounts->last);
    mpz_sub(numbers->last, inner->scope->pile, amounts->first);
}

static Status visit_numbers(AmountWalk *walk, mpz_srcptr first, mpz_srcptr last) {
    const InnerWalk *const inner = walk->data;
    const Expr *const condition = inner->item->condition;
    INTEGER(take);
    INTEGER(most);
    Scope scope = *inner->scope;
    scope.take = take;
    mpz_set(take, first);
    if (inner->item->names_left) {
        mpz_sub(take, scope.pile, last);
        mpz_sub(most, scope.pile, first);
    } else if (last) {
        mpz_set(most, last);
    }
    if (!(expr_uses(condition) & USES_TAKE))
        return walk_range(inner->outer, take, most);
    for (; (!last || compare(take, most) <= 0) && !is_past(inner->outer, take); mpz_add_ui(take, take, 1)) {
        bool holds;
        TRY(expr_holds(walk->context, condition, &scope, &holds));
        TRY(holds ? walk_range(inner->outer, take, take) : spend_try(walk, take));
    }
    bound_numbers(walk, inner);
    return OK;
}

static Status walk_for_one_member(AmountWalk *walk, const Item *item, const Scope *scope) {
    const bool tests_each = expr_uses(item->condition) & USES_TAKE;
    bool holds = true;
    if (item_guard(item))
        TRY(expr_holds(walk->context, item_guard(item), scope, &holds));
    if (!holds)
        return OK;
    if (!tests_each && !item->names_left)
        return walk_numbers(walk, item, scope);
    InnerWalk inner = {walk, item, scope};
    AMOUNT_WALK(numbers, walk->context, visit_numbers, &inner, walk->tries);
    bound_numbers(&numbers, &inner);
    return walk_numbers(&numbers, item, scope);
}

/* Where the item's first number moves one way, steps over members that can add nothing. */
static Status next_member(AmountWalk *members, mpz_srcptr last, mpz_ptr member) {
    const InnerWalk *const inner = members->data;
    const Item *const item = inner->item;
    const TreeFunction function = {members->context, item->first, inner->scope, false,
                                   item->drift == DRIFT_FALLS};
    AMOUNT_WALK(numbers, members->context, NULL, NULL, NULL);
    INTEGER(target);
    bound_numbers(&numbers, inner);
    TRY(evaluate_function(&function, member, target));
    if (!function.is_negated && is_past(&numbers, target)) {
        amount_walk_bound(members, member, member);
    } else if (item->kind == ITEM_AMOUNT) {
        mpz_add_ui(target, target, !(expr_uses(item->condition) & USES_MEMBER));
        if (!function.is_negated)
            raise_to(target, numbers.first);
        mpz_add_ui(member, member, 1);
        TRY(gallop(evaluate_function, &function, target, item->drift == DRIFT_RISES_FOR_EVER ? NULL : last,
                   member));
        amount_walk_bound(members, member, NULL);
        return OK;
    }
    mpz_add_ui(member, member, 1);
    return OK;
}

static Status visit_members(AmountWalk *members, mpz_srcptr first, mpz_srcptr last) {
    const InnerWalk *const inner = members->data;
    INTEGER(member);
    INTEGER(end);
    Scope scope = *inner->scope;
    scope.member = member;
    mpz_set(end, last ? last : first);
    for (mpz_set(member, first); (!last || compare(member, end) <= 0) && !is_past(members, member);) {
        TRY(spend_try(members, member));
        TRY(walk_for_one_member(inner->outer, inner->item, &scope));
        if (inner->item->drift == DRIFT_UNKNOWN)
            mpz_add_ui(member, member, 1);
        else
            TRY(next_member(members, last ? end : NULL, member));
    }
    return OK;
}

Status walk_item(AmountWalk *walk, const Item *item, const Scope *scope) {
    if (!item->sources)
        return walk_for_one_member(walk, item, scope);
    for (const Item *source = item->sources; source < item->sources + item->source_count; source++) {
        Item for_source = *item;
        if (!item_is_in_order(source)) /* and so none can be stepped over */
            for_source.drift = DRIFT_UNKNOWN;
        InnerWalk inner = {walk, &for_source, scope};
        AMOUNT_WALK(members, walk->context, visit_members, &inner, walk->tries);
        TRY(walk_numbers(&members, source, scope));
    }
    return OK;
}
