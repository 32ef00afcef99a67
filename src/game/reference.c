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
    uint64_t divisor = 2;
    while (divisor < amount && amount % divisor != 0)
        divisor++;
    return divisor;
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
    case FAMILY_PRIMES: return least_divisor(amount) == amount;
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

static bool in_list(const Integers *list, uint64_t amount) {
    for (size_t i = 0; i < list->count; i++)
        if (equals_word(list->items[i], amount))
            return true;
    return false;
}

static bool is_digit(uint64_t pile, uint64_t amount) {
    return pile && (pile % 10 == amount || is_digit(pile / 10, amount));
}

/* Sets `allowed[amount]` for each amount that the item includes, and clears it for each that it trims. */
static Status apply_item(Context *context, const Item *item, const Scope *scope, uint32_t pile,
                         bool *allowed) {
    INTEGER(first);
    INTEGER(second);
    if (item->first)
        TRY(expr_evaluate(context, item->first, scope, first));
    if (item->second)
        TRY(expr_evaluate(context, item->second, scope, second));
    for (uint64_t amount = 1; amount <= pile; amount++) {
        bool named = false;
        switch (item->kind) {
        case ITEM_AMOUNT:
            named = item->role == ROLE_UPTO ? mpz_cmp_ui(first, amount) < 0 : equals_word(first, amount);
            break;
        case ITEM_RANGE:
            named = mpz_cmp_ui(first, amount) <= 0 && (!item->second || mpz_cmp_ui(second, amount) >= 0);
            break;
        case ITEM_FAMILY: named = in_family(item->family, first, second, amount); break;
        case ITEM_LIST: named = in_list(&scope->arguments[item->parameter], amount); break;
        case ITEM_DIVISORS: named = pile % amount == 0; break;
        case ITEM_DIGITS: named = is_digit(pile, amount); break;
        }
        if (named)
            allowed[amount] = item->role == ROLE_INCLUDE;
    }
    return OK;
}

/* Fills allowed[0..pile] for a subtraction game. */
static Status list_amounts(Context *context, const Rule *rule, uint32_t pile, bool *allowed) {
    const Scope scope = {.arguments = rule->arguments, .pile = WORD(pile)};
    memset(allowed, 0, ((size_t)pile + 1) * sizeof *allowed);
    INTEGER(holds);
    for (size_t c = 0; pile > 0 && c < rule->syntax->clause_count; c++) {
        const ClauseSyntax *const clause = &rule->syntax->clauses[c];
        if (clause->condition)
            TRY(expr_evaluate(context, clause->condition, &scope, holds));
        if (clause->condition && mpz_sgn(holds) == 0)
            continue;
        for (size_t i = 0; i < clause->count; i++)
            TRY(apply_item(context, &clause->items[i], &scope, pile, allowed));
        break;
    }
    return OK;
}

static bool allows(const Syntax *syntax, const bool *amounts, uint32_t pile, uint32_t take, uint32_t split) {
    const uint32_t larger = pile - take - split;
    switch (syntax->kind) {
    case GAME_GRUNDY: return take == 0 && split > 0 && split != larger;
    case GAME_LASKER: return (take > 0) != (split > 0);
    case GAME_OCTAL:
        return take < syntax->digit_count && syntax->digits[take] >> ((split > 0) + (larger > 0)) & 1;
    default: return split == 0 && amounts[take];
    }
}

Status reference_allows(Context *context, const Rule *rule, uint32_t pile, uint32_t take, uint32_t split,
                        bool *allowed) {
    bool *amounts = NULL;
    TRY(ALLOCATE(context, amounts, (size_t)pile + 1));
    const Status status = list_amounts(context, rule, pile, amounts);
    *allowed = take + 2 * (uint64_t)split <= pile && allows(rule->syntax, amounts, pile, take, split);
    release(context, amounts);
    return status;
}

static uint32_t value_of(const Syntax *syntax, Sense sense, const bool *amounts, const uint32_t *values,
                         uint32_t pile, bool *reached) {
    bool can_move = false;
    for (uint32_t take = 0; take <= pile; take++) {
        const bool may_split = syntax->kind != GAME_SUBTRACTION && take < max_word(syntax->digit_count, 1);
        for (uint32_t split = 0; split <= (may_split ? (pile - take) / 2 : 0); split++)
            if (allows(syntax, amounts, pile, take, split)) {
                reached[values[pile - take - split] ^ (split ? values[split] : 0)] = true;
                can_move = true;
            }
    }
    if (sense == SENSE_MISERE)
        return reached[0] || !can_move;
    uint32_t least_missing = 0;
    while (reached[least_missing])
        least_missing++;
    return least_missing;
}

static Status fill_table(Context *context, const Rule *rule, Sense sense, uint32_t count, uint32_t *values,
                         bool **amounts, bool **reached) {
    TRY(ALLOCATE(context, *amounts, count));
    size_t bound = 2; /* a power of two above every value, and so above every XOR of two */
    for (uint32_t pile = 0; pile < count; pile++) {
        TRY(ALLOCATE(context, *reached, bound + 1));
        memset(*reached, 0, (bound + 1) * sizeof **reached);
        TRY(list_amounts(context, rule, pile, *amounts));
        values[pile] = value_of(rule->syntax, sense, *amounts, values, pile, *reached);
        bound *= values[pile] < bound ? 1 : 2;
        TRY(budget_spend(context, pile, pile, count));
    }
    for (uint32_t pile = 0; sense == SENSE_OUTCOMES && pile < count; pile++)
        values[pile] = values[pile] != 0;
    return OK;
}

Status reference_table(Context *context, const Rule *rule, Sense sense, uint32_t count, uint32_t *values) {
    bool *amounts = NULL;
    bool *reached = NULL;
    const Status status = fill_table(context, rule, sense, count, values, &amounts, &reached);
    release(context, amounts);
    release(context, reached);
    return status;
}
