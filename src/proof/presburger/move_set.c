#include "proof/presburger/move_set.h"

#include "proof/presburger/formulas.h"

static const char has_named_set[] = "the rule has a set of moves that isn't linear";

void find_period_of_rule(Space *space) {
    const Syntax *const syntax = space->claim->syntax;
    for (const ClauseSyntax *clause = syntax->clauses; clause < syntax->clauses + syntax->clause_count;
         clause++) {
        find_period(space, clause->condition);
        for (const Item *item = clause->items; item < clause->items + clause->count; item++) {
            find_period(space, item->first);
            find_period(space, item->second);
            find_period(space, item->condition);
        }
    }
}

static isl_set *among_list(Space *space, const Integers *list, isl_pw_aff *number) {
    isl_set *set = no_points(space);
    for (size_t i = 0; set && i < list->count; i++)
        set = isl_set_union(set,
                            isl_pw_aff_eq_set(isl_pw_aff_copy(number), integer_term(space, list->items[i])));
    isl_pw_aff_free(number);
    return set;
}

static isl_set *among_terms(const Space *space, isl_pw_aff *term, isl_pw_aff *number) {
    return for_some(space, AXIS_INDEX,
                    isl_set_intersect(axis_at_least(space, AXIS_INDEX, 0), isl_pw_aff_eq_set(term, number)));
}

static isl_pw_aff *term_of_family(Space *space, const Item *item) {
    isl_pw_aff *const term = item->family == FAMILY_LINEAR
                                 ? isl_pw_aff_mul(term_of(space, item->first), on_axis(space, AXIS_INDEX))
                                 : NULL;
    if (!term)
        return space_refuse(space, has_named_set);
    return item->second ? isl_pw_aff_add(term, term_of(space, item->second)) : term;
}

/* Where `number` is one that the item lists, before `to`, `for` and `where`. */
static isl_set *among_numbers(Space *space, const Item *item, isl_pw_aff *number) {
    switch (item->kind) {
    case ITEM_AMOUNT:
        return (item->role == ROLE_UPTO ? isl_pw_aff_gt_set : isl_pw_aff_eq_set)(number,
                                                                                 term_of(space, item->first));
    case ITEM_RANGE:
        return item->second ? term_within(term_of(space, item->first), number,
                                          isl_pw_aff_add(term_of(space, item->second), small_term(space, 1)))
                            : isl_pw_aff_ge_set(number, term_of(space, item->first));
    case ITEM_LIST: return among_list(space, &space->claim->arguments[item->parameter], number);
    case ITEM_FAMILY: return among_terms(space, term_of_family(space, item), number);
    case ITEM_SEQUENCE:
        /* With a parameter it may fall at some values, which is an error. */
        if (!(item->first->uses & USES_PARAMETER && space->claim->varying))
            return among_terms(space, term_of(space, item->first), number);
        break;
    case ITEM_DIVISORS:
    case ITEM_DIGITS: break;
    }
    isl_pw_aff_free(number);
    return space_refuse(space, has_named_set);
}

static isl_set *set_of_item(Space *space, const Item *item) {
    if (item_has_endless_source(item))
        return space_refuse(space, has_named_set);
    isl_pw_aff *const take = on_axis(space, AXIS_TAKE);
    isl_set *named =
        among_numbers(space, item, item->names_left ? isl_pw_aff_sub(on_axis(space, AXIS_PILE), take) : take);
    if (item->condition)
        named = isl_set_intersect(named, set_of(space, item->condition));
    if (!item->sources)
        return named;
    isl_set *members = no_points(space);
    for (size_t i = 0; members && i < item->source_count; i++)
        members =
            isl_set_union(members, among_numbers(space, &item->sources[i], on_axis(space, AXIS_MEMBER)));
    return for_some(space, AXIS_MEMBER, isl_set_intersect(named, members));
}

isl_set *set_of_moves(Space *space) {
    const Syntax *const syntax = space->claim->syntax;
    if (syntax->kind != GAME_SUBTRACTION)
        return space_refuse(space, "the game does more than take from a pile, or has memory");
    isl_set *moves = no_points(space);
    isl_set *unclaimed = term_within(small_term(space, 0),
                                     isl_pw_aff_sub(on_axis(space, AXIS_PILE), on_axis(space, AXIS_TAKE)),
                                     on_axis(space, AXIS_PILE));
    for (const ClauseSyntax *clause = syntax->clauses;
         moves && clause < syntax->clauses + syntax->clause_count; clause++) {
        isl_set *amounts = no_points(space);
        for (const Item *item = clause->items; amounts && item < clause->items + clause->count; item++)
            amounts = (item->role == ROLE_INCLUDE ? isl_set_union
                                                  : isl_set_subtract)(amounts, set_of_item(space, item));
        isl_set *const holds = clause->condition ? set_of(space, clause->condition) : all_points(space);
        amounts = isl_set_intersect(amounts, isl_set_copy(holds));
        moves = isl_set_union(moves, isl_set_intersect(amounts, isl_set_copy(unclaimed)));
        unclaimed = isl_set_subtract(unclaimed, holds);
    }
    isl_set_free(unclaimed);
    return isl_set_coalesce(moves);
}
