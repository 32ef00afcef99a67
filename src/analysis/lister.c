#include "analysis/lister.h"

#include "base/bits.h"
#include "base/budget.h"
#include "base/memory.h"
#include "base/primes.h"
#include "rule/amounts.h"

void lister_free(Lister *lister) {
    for (size_t i = 0; lister->constants && i < 2 * lister->rule->clause_count; i++)
        release(lister->context, lister->constants[i].items);
    if (lister->constants)
        item_span_clear(&lister->span);
    release(lister->context, lister->constants);
    release(lister->context, lister->included.items);
    release(lister->context, lister->excluded.items);
    release(lister->context, lister->result.items);
}

static Status list_constants(Lister *lister, uint64_t limit) {
    Context *const context = lister->context;
    if (!lister->constants) {
        TRY(ALLOCATE(context, lister->constants, 2 * lister->rule->clause_count));
        mpz_inits(lister->span.computed_first, lister->span.computed_last, NULL);
    }
    lister->limit = 0;
    for (size_t i = 0; i < lister->rule->clause_count; i++) {
        const MoveSet *const set = &lister->rule->clauses[i].moves;
        if (moves_are_constant(set)) {
            TRY(runs_of_moves(context, set, limit, &lister->constants[2 * i]));
            continue;
        }
        TRY(runs_of_terms(context, &set->included, limit, &lister->constants[2 * i]));
        TRY(runs_of_terms(context, &set->excluded, limit, &lister->constants[2 * i + 1]));
    }
    lister->limit = limit;
    return OK;
}

static Status add_divisors(Context *context, Runs *runs, uint64_t pile) {
    const size_t start = runs->count;
    TRY(runs_add(context, runs, 1, 1));
    for (uint64_t rest = pile, prime = 2; rest > 1;) {
        prime = least_factor(rest, prime);
        const size_t coprime = runs->count - start;
        for (; rest % prime == 0; rest /= prime)
            for (size_t i = 0; i < coprime; i++) {
                const uint64_t divisor = runs->items[runs->count - coprime].first * prime;
                TRY(runs_add(context, runs, divisor, divisor));
            }
    }
    return OK;
}

static Status add_digits(Context *context, Runs *runs, uint64_t pile) {
    for (uint64_t digits = digits_of(WORD(pile)); digits; digits &= digits - 1)
        TRY(runs_add(context, runs, lowest_bit(digits), lowest_bit(digits)));
    return OK;
}

static Status collect_runs(AmountWalk *walk, mpz_srcptr first, mpz_srcptr last) {
    Runs *const runs = walk->data;
    if (!runs->count || runs->items[runs->count - 1].last + 1 != mpz_get_ui(first))
        return runs_add(walk->context, runs, mpz_get_ui(first), mpz_get_ui(last));
    runs->items[runs->count - 1].last = mpz_get_ui(last);
    return OK;
}

static Status add_any_item(const Lister *lister, const Item *item, uint64_t pile, Runs *runs) {
    uint64_t tries = UINT64_MAX;
    AMOUNT_WALK(walk, lister->context, collect_runs, runs, &tries);
    amount_walk_bound(&walk, WORD(1), WORD(pile));
    return walk_formula(&walk, item->amounts,
                        &(Scope){.arguments = lister->rule->arguments, .pile = WORD(pile)});
}

/* Plain items go in words, which is several times as quick. */
static Status add_item(Lister *lister, const Item *item, uint64_t pile) {
    Context *const context = lister->context;
    Runs *const runs = item->role == ROLE_INCLUDE ? &lister->included : &lister->excluded;
    const ItemSpan *const span = &lister->span;
    if (!item_is_plain(item))
        return add_any_item(lister, item, pile, runs);
    switch (item->kind) {
    case ITEM_DIVISORS: return add_divisors(context, runs, pile);
    case ITEM_DIGITS: return add_digits(context, runs, pile);
    case ITEM_AMOUNT:
    case ITEM_RANGE:
        TRY(item_span(context, item, &(Scope){.arguments = lister->rule->arguments, .pile = WORD(pile)},
                      &lister->span));
        return runs_add(context, runs, clamp_to_word(span->first, pile + 1),
                        span->last ? clamp_to_word(span->last, pile) : pile);
    case ITEM_FAMILY:
    case ITEM_SEQUENCE:
    case ITEM_LIST: assert(!item_depends_on_pile(item)); break;
    }
    return OK;
}

static Status copy_reachable(Context *context, const Runs *from, uint64_t pile, Runs *to) {
    to->count = 0;
    for (size_t i = 0; i < from->count && from->items[i].first <= pile; i++)
        TRY(runs_add(context, to, from->items[i].first, min_word(from->items[i].last, pile)));
    return OK;
}

Status lister_moves(Lister *lister, uint64_t pile, size_t *clause, Runs *moves) {
    Context *const context = lister->context;
    *moves = (Runs){0};
    TRY(rule_clause_at(context, lister->rule, WORD(pile), clause));
    if (pile == 0)
        return OK;
    if (pile > lister->limit)
        TRY(list_constants(lister, max_word(2 * lister->limit, pile + 256)));
    const MoveSet *const set = &lister->rule->clauses[*clause].moves;
    const Runs *const constants = &lister->constants[2 * *clause];
    if (moves_are_constant(set)) {
        *moves = runs_starting_within(constants, pile);
        return OK;
    }
    TRY(copy_reachable(context, &constants[0], pile, &lister->included));
    TRY(copy_reachable(context, &constants[1], pile, &lister->excluded));
    if (!is_endless(set->upto))
        TRY(runs_add(context, &lister->excluded, clamp_to_word(set->upto, pile) + 1, pile));
    for (size_t i = 0; i < set->variable_count; i++)
        TRY(add_item(lister, &set->variable_items[i], pile));
    budget_count(context, 16 * (lister->included.count + lister->excluded.count));
    runs_tidy(&lister->included);
    runs_tidy(&lister->excluded);
    TRY(runs_difference(context, &lister->included, &lister->excluded, &lister->result));
    *moves = lister->result;
    return OK;
}
