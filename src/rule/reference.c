#include "rule/reference.h"

#include "base/budget.h"
#include "base/memory.h"
#include "rule/reference_items.h"

static bool depends_on_pile(const ClauseSyntax *clause) {
    for (size_t i = 0; i < clause->count; i++)
        if (item_depends_on_pile(&clause->items[i]))
            return true;
    return false;
}

/* Makes the list hold the clause's amounts up to the pile, and perhaps more. */
static Status list_clause(Reference *reference, const ClauseSyntax *clause, uint32_t pile, AmountList *list) {
    const bool varies = depends_on_pile(clause);
    budget_count(reference->context, clause->count);
    if (varies && list->listed_to != pile)
        list->count = list->listed_to = 0;
    if (list->listed_to >= pile)
        return OK;
    Stretch stretch = {pile, list->listed_to + 1, varies ? pile : pile + pile / 4, NULL};
    TRY(RESERVE(reference->context, reference->is_named, (size_t)stretch.last + 1));
    stretch.is_named = reference->is_named;
    memset(stretch.is_named + stretch.first, false, stretch.last - list->listed_to);
    for (size_t i = 0; i < clause->count; i++)
        TRY(mark_item(reference->context, &clause->items[i], reference->arguments, &stretch));
    for (; list->listed_to < stretch.last; list->listed_to++)
        if (stretch.is_named[list->listed_to + 1]) {
            TRY(RESERVE(reference->context, list->amounts, list->count + 1));
            list->amounts[list->count++] = list->listed_to + 1;
        }
    budget_count(reference->context, stretch.last - stretch.first);
    return OK;
}

Status reference_amounts(Reference *reference, uint32_t pile, AmountList *result) {
    const Syntax *const syntax = reference->syntax;
    const Scope scope = {.arguments = reference->arguments, .pile = WORD(pile)};
    *result = (AmountList){0};
    TRY(ALLOCATE(reference->context, reference->lists, syntax->clause_count));
    INTEGER(holds);
    for (size_t i = 0; pile > 0 && i < syntax->clause_count; i++) {
        const ClauseSyntax *const clause = &syntax->clauses[i];
        if (clause->condition)
            TRY(expr_evaluate(reference->context, clause->condition, &scope, holds));
        if (clause->condition && mpz_sgn(holds) == 0)
            continue;
        TRY(list_clause(reference, clause, pile, &reference->lists[i]));
        *result = reference->lists[i];
        break;
    }
    return OK;
}

/* For a game that splits piles, where the move leaves `larger` and `smaller`, either of which may be 0. */
static bool allows_parts(const Syntax *syntax, uint32_t take, uint32_t larger, uint32_t smaller) {
    if (syntax->kind == GAME_GRUNDY)
        return take == 0 && smaller > 0 && smaller != larger;
    if (syntax->kind == GAME_LASKER)
        return (take > 0) != (smaller > 0);
    return take < syntax->digit_count && syntax->digits[take] >> ((smaller > 0) + (larger > 0)) & 1;
}

Status reference_allows(Reference *reference, uint32_t pile, uint32_t take, uint32_t split, bool *allowed) {
    const Syntax *const syntax = reference->syntax;
    *allowed = false;
    if (take + 2 * (uint64_t)split > pile)
        return OK;
    if (syntax->kind != GAME_SUBTRACTION) {
        *allowed = allows_parts(syntax, take, pile - take - split, split);
        return OK;
    }
    AmountList list;
    TRY(reference_amounts(reference, pile, &list));
    for (size_t i = 0; split == 0 && i < list.count && list.amounts[i] <= take; i++)
        *allowed = list.amounts[i] == take;
    return OK;
}

/* Each marks the values that the pile's moves reach, and counts the moves. */
static Status reach_by_taking(Reference *reference, uint32_t pile, uint64_t *moves) {
    AmountList list;
    TRY(reference_amounts(reference, pile, &list));
    size_t count = 0;
    for (; count < list.count && list.amounts[count] <= pile; count++)
        reference->reached[reference->values[pile - list.amounts[count]]] = pile + 1;
    *moves = count;
    return OK;
}

static uint64_t reach_by_splitting(const Reference *reference, uint32_t pile) {
    const Syntax syntax = *reference->syntax;
    const uint32_t *const values = reference->values;
    uint32_t *const reached = reference->reached;
    const uint64_t most_taken = syntax.kind == GAME_LASKER ? pile : min_word(pile, syntax.digit_count);
    uint64_t moves = 0;
    for (uint32_t take = 0; take <= most_taken; take++) {
        /* If 1 can't be split off, no larger part can. */
        const uint32_t total = pile - take;
        const uint32_t most_split = total >= 2 && allows_parts(&syntax, take, total - 1, 1) ? total / 2 : 0;
        for (uint32_t split = 0; split <= most_split; split++)
            if (allows_parts(&syntax, take, total - split, split)) {
                reached[values[total - split] ^ values[split]] = pile + 1;
                moves++;
            }
    }
    return moves;
}

Status reference_step(Reference *reference) {
    const uint32_t pile = reference->count;
    reference->bound += reference->bound ? 0 : 2;
    TRY(RESERVE(reference->context, reference->values, (size_t)pile + 1));
    TRY(ALLOCATE(reference->context, reference->reached, (size_t)reference->bound + 1));
    uint64_t moves;
    if (reference->syntax->kind == GAME_SUBTRACTION)
        TRY(reach_by_taking(reference, pile, &moves));
    else
        moves = reach_by_splitting(reference, pile);
    uint32_t least_missing = 0;
    while (reference->reached[least_missing] == pile + 1)
        least_missing++;
    const uint32_t value =
        reference->convention == CONVENTION_MISERE ? least_missing > 0 || moves == 0 : least_missing;
    reference->values[reference->count++] = value;
    reference->bound *= value < reference->bound ? 1 : 2;
    return budget_spend_inner(reference->context, 16 + moves);
}

void reference_free(Reference *reference) {
    for (size_t i = 0; reference->lists && i < reference->syntax->clause_count; i++)
        release(reference->context, reference->lists[i].amounts);
    release(reference->context, reference->lists);
    release(reference->context, reference->is_named);
    release(reference->context, reference->reached);
    release(reference->context, reference->values);
    release(reference->context, reference->wins);
    forms_free(reference->forms);
    integers_free(reference->context, &reference->piles);
    interner_free(reference->context, &reference->settled);
}
