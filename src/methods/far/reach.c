#include "methods/far/reach.h"

#include "base/budget.h"
#include "expr/growth.h"

static Interval step_of(const Reaches *reaches, const Expr *tree) {
    const GrowthScope scope = {reaches->context, reaches->arguments, .variable = USES_PILE};
    return tree ? growth_of(&scope, tree).step : (Interval){0, 0};
}

static bool add_item(Reaches *reaches, const Item *item) {
    if (!item_is_plain(item) || (item->kind != ITEM_AMOUNT && item->kind != ITEM_RANGE) ||
        item->role == ROLE_EXCEPT || step_of(reaches, item->first).most > 1 ||
        step_of(reaches, item->second).most > 1)
        return false;
    const bool is_single = item->kind == ITEM_AMOUNT;
    if (item->role == ROLE_UPTO)
        reaches->caps[reaches->cap_count++] = (Bound){.tree = item->first};
    else
        reaches->ranges[reaches->count++] =
            (Reach){{.tree = item->first}, {.tree = is_single ? item->first : item->second}, is_single};
    return true;
}

bool reaches_of(Context *context, const Rule *rule, size_t clause, Reaches *reaches) {
    const MoveSet *const set = &rule->clauses[clause].moves;
    const Spans *const spans = &set->included.spans;
    reaches->context = context;
    reaches->arguments = rule->arguments;
    reaches->count = reaches->cap_count = 0;
    bool fits = !set->included.family_count && terms_are_empty(&set->excluded) && set->variable_count &&
                spans->count + set->variable_count < MOST_REACHES;
    for (const Span *span = spans->items; fits && span && span < spans->items + spans->count; span++)
        reaches->ranges[reaches->count++] = (Reach){{.constant = span->first},
                                                    {.constant = is_endless(span->last) ? NULL : span->last},
                                                    span_is_single(span)};
    for (size_t i = 0; fits && i < set->variable_count; i++)
        fits = add_item(reaches, &set->variable_items[i]);
    if (fits && !is_endless(set->upto))
        reaches->caps[reaches->cap_count++] = (Bound){.constant = set->upto};
    for (size_t i = 0; reaches->cap_count && i < reaches->count; i++)
        reaches->ranges[i].is_single = false;
    return fits;
}

static Status amount_at(const Reaches *reaches, Bound bound, mpz_srcptr pile, mpz_ptr amount) {
    TRY(budget_spend_inner(reaches->context, 8 + mpz_size(pile)));
    if (bound.tree)
        return expr_value(reaches->context, bound.tree,
                          &(Scope){.arguments = reaches->arguments, .pile = pile}, amount);
    mpz_set(amount, bound.constant ? bound.constant : pile);
    return OK;
}

Status lowest_landing(const void *landing, mpz_srcptr pile, mpz_ptr left) {
    const Reaches *const all = ((const Landing *)landing)->all;
    INTEGER(cap);
    TRY(amount_at(all, ((const Landing *)landing)->range->most, pile, left));
    for (size_t i = 0; i < all->cap_count; i++) {
        TRY(amount_at(all, all->caps[i], pile, cap));
        lower_to(left, cap);
    }
    lower_to(left, pile);
    mpz_sub(left, pile, left);
    return OK;
}

Status highest_landing(const void *landing, mpz_srcptr pile, mpz_ptr left) {
    TRY(amount_at(((const Landing *)landing)->all, ((const Landing *)landing)->range->least, pile, left));
    raise_to(left, WORD(1));
    mpz_sub(left, pile, left);
    return OK;
}

bool takes_up_to_a_rising_bound(const Reaches *reaches) {
    const Reach *const range = &reaches->ranges[0];
    INTEGER(least);
    bool does = reaches->count == 1 && step_of(reaches, range->most.tree).least >= 0 &&
                (range->least.constant ||
                 expr_constant_value(reaches->context, range->least.tree, reaches->arguments, least)) &&
                mpz_cmp_ui(range->least.constant ? range->least.constant : least, 1) <= 0;
    for (size_t i = 0; does && i < reaches->cap_count; i++)
        does = step_of(reaches, reaches->caps[i].tree).least >= 0;
    return does;
}
