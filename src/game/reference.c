#include "game/reference.h"

#include "base/budget.h"
#include "base/memory.h"

/* Whether `amount` is a power of `base`. */
static bool is_power(uint64_t amount, uint64_t base) {
    while (base > 1 && amount % base == 0)
        amount /= base;
    return amount == 1;
}

static uint64_t least_divisor(uint64_t amount) {
    for (uint64_t divisor = 2; divisor * divisor <= amount; divisor++)
        if (amount % divisor == 0)
            return divisor;
    return amount;
}

static uint64_t reversed(uint64_t amount) {
    uint64_t result = 0;
    for (; amount; amount /= 10)
        result = 10 * result + amount % 10;
    return result;
}

static bool in_family(FamilyKind family, mpz_srcptr size, mpz_srcptr offset, uint64_t amount) {
    INTEGER(root);
    uint64_t member = 1;
    switch (family) {
    case FAMILY_POWERS: return is_power(amount, clamp_to_word(size, UINT64_MAX));
    case FAMILY_POLYNOMIAL: return mpz_root(root, WORD(amount), clamp_to_word(size, 64)) != 0;
    case FAMILY_LINEAR: return mpz_cmp_ui(offset, amount) <= 0 && mpz_congruent_p(WORD(amount), offset, size);
    case FAMILY_PRIMES: return amount > 1 && least_divisor(amount) == amount;
    case FAMILY_PRIME_POWERS: return amount > 1 && is_power(amount, least_divisor(amount));
    case FAMILY_PALINDROMES: return reversed(amount) == amount;
    case FAMILY_FACTORIALS:
        for (uint64_t k = 2; member < amount; k++)
            member *= k;
        break;
    case FAMILY_TRIANGULAR:
        for (uint64_t k = 2; member < amount; k++)
            member += k;
        break;
    case FAMILY_FIBONACCI:
        for (uint64_t before = 1; member < amount; before = member - before)
            member += before;
        break;
    }
    return member == amount;
}

static bool is_digit(uint64_t pile, uint64_t amount) {
    return pile && (pile % 10 == amount || is_digit(pile / 10, amount));
}

/* The amounts from `first` to `last` that are being listed, for a pile. */
typedef struct {
    uint32_t pile, first, last;
    bool *is_named; /* by amount */
} Stretch;

/* A NULL end is open. */
static void mark_range(const Stretch *stretch, mpz_srcptr low, mpz_srcptr high, bool value) {
    const uint64_t last = high ? clamp_to_word(high, stretch->last) : stretch->last;
    for (uint64_t amount = max_word(clamp_to_word(low, UINT32_MAX), stretch->first); amount <= last; amount++)
        stretch->is_named[amount] = value;
}

static bool in_set(const Item *item, mpz_srcptr first, mpz_srcptr second, uint32_t pile, uint32_t amount) {
    return item->kind == ITEM_FAMILY     ? in_family(item->family, first, second, amount)
           : item->kind == ITEM_DIVISORS ? pile % amount == 0
                                         : is_digit(pile, amount);
}

/* Marks each amount that the item includes, and clears each that it trims. */
static Status apply_item(const Reference *reference, const Item *item, const Stretch *stretch) {
    const Scope scope = {.arguments = reference->arguments, .pile = WORD(stretch->pile)};
    const bool includes = item->role == ROLE_INCLUDE;
    INTEGER(first);
    INTEGER(second);
    if (item->first)
        TRY(expr_evaluate(reference->context, item->first, &scope, first));
    if (item->second)
        TRY(expr_evaluate(reference->context, item->second, &scope, second));
    switch (item->kind) {
    case ITEM_AMOUNT:
        mpz_add_ui(first, first, item->role == ROLE_UPTO);
        mark_range(stretch, first, item->role == ROLE_UPTO ? NULL : first, includes);
        break;
    case ITEM_RANGE: mark_range(stretch, first, item->second ? second : NULL, includes); break;
    case ITEM_LIST:
        for (size_t i = 0; i < scope.arguments[item->parameter].count; i++) {
            mpz_srcptr amount = scope.arguments[item->parameter].items[i];
            mark_range(stretch, amount, amount, includes);
        }
        break;
    case ITEM_FAMILY:
    case ITEM_DIVISORS:
    case ITEM_DIGITS:
        for (uint32_t amount = stretch->first; amount <= stretch->last; amount++) {
            if (in_set(item, first, second, stretch->pile, amount))
                stretch->is_named[amount] = includes;
            TRY(budget_spend_inner(reference->context, item->kind == ITEM_FAMILY ? 64 : 4));
        }
        break;
    }
    return budget_spend_inner(reference->context, 64 + (stretch->last - stretch->first) / 16);
}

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
        TRY(apply_item(reference, &clause->items[i], &stretch));
    for (; list->listed_to < stretch.last; list->listed_to++)
        if (stretch.is_named[list->listed_to + 1]) {
            TRY(RESERVE(reference->context, list->amounts, list->count + 1));
            list->amounts[list->count++] = list->listed_to + 1;
        }
    budget_count(reference->context, stretch.last - stretch.first);
    return OK;
}

/* A subtraction game's amounts: those of the first clause that holds. Some may exceed the pile. */
static Status list_amounts(Reference *reference, uint32_t pile, AmountList *result) {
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
    TRY(list_amounts(reference, pile, &list));
    for (size_t i = 0; split == 0 && i < list.count && list.amounts[i] <= take; i++)
        *allowed = list.amounts[i] == take;
    return OK;
}

/* Each marks the values that the pile's moves reach, and counts the moves. */
static Status reach_by_taking(Reference *reference, uint32_t pile, uint64_t *moves) {
    AmountList list;
    TRY(list_amounts(reference, pile, &list));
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
}
