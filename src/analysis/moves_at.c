#include "analysis/moves_at.h"

void move_list_init(MoveList *list, Context *context, const Rule *rule) {
    *list = (MoveList){.rule = rule};
    amount_walk_init(&list->walk, context, collect_spans, NULL, &list->tries);
}

void move_list_clear(MoveList *list) {
    spans_free(list->walk.context, &list->moves);
    spans_free(list->walk.context, &list->removed);
    amount_walk_clear(&list->walk);
}

/* What the set includes, or else what it trims. */
static Status walk_side(AmountWalk *walk, const MoveSet *set, const Scope *scope, bool includes) {
    const Terms *const terms = includes ? &set->included : &set->excluded;
    for (const Span *span = spans_find(&terms->spans, walk->first);
         span && span < terms->spans.items + terms->spans.count && compare(span->first, walk->last) <= 0;
         span++)
        TRY(walk_range(walk, span->first, is_endless(span->last) ? NULL : span->last));
    for (size_t i = 0; i < terms->named_count; i++) {
        const NamedSet *const named = &terms->named_sets[i];
        TRY(named->kind == SET_DESCRIBED ? walk_formula(walk, named->described.formula, scope)
                                         : walk_named_set(walk, named));
    }
    for (size_t i = 0; i < set->variable_count; i++)
        if ((set->variable_items[i].role == ROLE_INCLUDE) == includes)
            TRY(walk_formula(walk, set->variable_items[i].amounts, scope));
    return OK;
}

static bool has_trims(const MoveSet *set) {
    bool trims = !terms_are_empty(&set->excluded);
    for (size_t i = 0; !trims && i < set->variable_count; i++)
        trims = set->variable_items[i].role != ROLE_INCLUDE;
    return trims;
}

Status list_moves_within(MoveList *list, mpz_srcptr pile, mpz_srcptr first, mpz_srcptr last, uint64_t tries) {
    AmountWalk *const walk = &list->walk;
    const Scope scope = {.arguments = list->rule->arguments, .pile = pile};
    size_t clause;
    TRY(rule_clause_at(walk->context, list->rule, pile, &clause));
    const MoveSet *const set = &list->rule->clauses[clause].moves;
    list->moves.count = list->removed.count = 0;
    list->tries = tries;
    amount_walk_bound(walk, mpz_sgn(first) > 0 ? first : WORD(1), compare(last, pile) < 0 ? last : pile);
    lower_end(walk->last, set->upto);
    if (compare(walk->first, walk->last) > 0)
        return OK;
    walk->data = &list->moves;
    TRY(walk_side(walk, set, &scope, true));
    spans_tidy(&list->moves);
    walk->data = &list->removed;
    for (size_t i = 0, count = has_trims(set) ? list->moves.count : 0; i < count; i++) {
        amount_walk_bound(walk, list->moves.items[i].first, list->moves.items[i].last);
        TRY(walk_side(walk, set, &scope, false));
    }
    spans_tidy(&list->removed);
    return spans_subtract(walk->context, &list->moves, &list->removed);
}
