#include "analysis/lister.h"

#include "base/bits.h"
#include "base/budget.h"
#include "base/primes.h"

void lister_free(Lister *lister) {
    for (size_t i = 0; lister->clauses && i < lister->rule->clause_count; i++) {
        release(lister->context, lister->clauses[i].moves.items);
        release(lister->context, lister->clauses[i].excluded.items);
    }
    release(lister->context, lister->clauses);
    release(lister->context, lister->included.items);
    release(lister->context, lister->excluded.items);
    release(lister->context, lister->result.items);
}

static Status list_constants(Context *context, const MoveSet *set, uint64_t limit, ListedClause *listed) {
    listed->limit = 0;
    TRY(runs_of_moves(context, set, limit, &listed->moves));
    if (!moves_are_constant(set))
        TRY(runs_of_terms(context, &set->excluded, limit, &listed->excluded));
    listed->limit = limit;
    return OK;
}

Status lister_constants(Lister *lister, size_t clause, uint64_t pile, const ListedClause **listed) {
    TRY(ALLOCATE(lister->context, lister->clauses, lister->rule->clause_count));
    ListedClause *const kept = &lister->clauses[clause];
    *listed = kept;
    return pile <= kept->limit ? OK
                               : list_constants(lister->context, &lister->rule->clauses[clause].moves,
                                                max_word(2 * kept->limit, pile + 256), kept);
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

/* The commonest kinds are listed in machine words, which is several times as quick. */
static Status add_amounts(const Lister *lister, const Formula *amounts, uint64_t pile, Runs *runs) {
    const Scope scope = {.arguments = lister->rule->arguments, .pile = WORD(pile)};
    const FormulaKind kind = amounts->subject == OF_TAKE ? amounts->kind : FORMULA_ANY;
    int64_t first;
    int64_t last = INT64_MAX;
    if (kind == FORMULA_DIVISOR || kind == FORMULA_DIGIT)
        return (kind == FORMULA_DIVISOR ? add_divisors : add_digits)(lister->context, runs, pile);
    if ((kind != FORMULA_EQUAL && kind != FORMULA_BETWEEN) ||
        !expr_evaluate_word(amounts->first, &scope, &first) ||
        (amounts->last && !expr_evaluate_word(amounts->last, &scope, &last)))
        return runs_add_formula(lister->context, amounts, &scope, pile, UINT64_MAX, runs);
    last = kind == FORMULA_EQUAL ? first : last;
    return last < 1 ? OK
                    : runs_add(lister->context, runs, first < 1 ? 1 : (uint64_t)first,
                               min_word((uint64_t)last, pile));
}

static Status copy_reachable(Context *context, const Runs *from, uint64_t pile, Runs *to) {
    to->count = 0;
    for (size_t i = 0; i < from->count && from->items[i].first <= pile; i++)
        TRY(runs_add(context, to, from->items[i].first, min_word(from->items[i].last, pile)));
    return OK;
}

Status lister_clause_moves(Lister *lister, size_t clause, uint64_t pile, Runs *moves) {
    Context *const context = lister->context;
    const MoveSet *const set = &lister->rule->clauses[clause].moves;
    const ListedClause *listed;
    TRY(lister_constants(lister, clause, pile, &listed));
    if (moves_are_constant(set) || pile == 0) {
        *moves = runs_starting_within(&listed->moves, pile);
        return OK;
    }
    TRY(copy_reachable(context, &listed->moves, pile, &lister->included));
    TRY(copy_reachable(context, &listed->excluded, pile, &lister->excluded));
    if (!is_endless(set->upto))
        TRY(runs_add(context, &lister->excluded, clamp_to_word(set->upto, pile) + 1, pile));
    for (const Item *item = set->variable_items; item < set->variable_items + set->variable_count; item++)
        TRY(add_amounts(lister, item->amounts, pile,
                        item->role == ROLE_INCLUDE ? &lister->included : &lister->excluded));
    budget_count(context, 16 * (lister->included.count + lister->excluded.count));
    runs_tidy(&lister->included);
    runs_tidy(&lister->excluded);
    TRY(runs_difference(context, &lister->included, &lister->excluded, &lister->result));
    *moves = lister->result;
    return OK;
}
