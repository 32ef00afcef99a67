#include "analysis/runs.h"

#include <stdlib.h>

#include "base/bits.h"
#include "rule/amounts.h"

enum { FIRST_TIDYING = 1 << 12 };

static int compare_runs(const void *a, const void *b) {
    const uint64_t x = ((const Run *)a)->first;
    const uint64_t y = ((const Run *)b)->first;
    return (x > y) - (x < y);
}

void runs_tidy(Runs *runs) {
    if (runs->count < 2)
        return;
    Run *const items = runs->items;
    size_t sorted = 1;
    while (sorted < runs->count && items[sorted - 1].first <= items[sorted].first)
        sorted++;
    if (sorted < runs->count)
        qsort(items, runs->count, sizeof *items, compare_runs);
    size_t kept = 0;
    for (size_t i = 1; i < runs->count; i++) {
        if (items[i].first > items[kept].last + 1)
            items[++kept] = items[i];
        else
            items[kept].last = max_word(items[kept].last, items[i].last);
    }
    runs->count = kept + 1;
}

Status runs_difference(Context *context, const Runs *from, const Runs *removed, Runs *result) {
    result->count = 0;
    size_t hole = 0;
    for (size_t i = 0; i < from->count; i++) {
        Run run = from->items[i];
        for (; hole < removed->count && removed->items[hole].first <= run.last; hole++) {
            TRY(runs_add(context, result, run.first, removed->items[hole].first - 1));
            run.first = max_word(run.first, removed->items[hole].last + 1);
            if (run.first > run.last)
                break; /* this hole may reach the next run */
        }
        TRY(runs_add(context, result, run.first, run.last));
    }
    return OK;
}

typedef struct {
    Context *context;
    Runs *runs;
    size_t tidy_at; /* a formula may give an amount many times, so its list is tidied at this length */
} Collector;

static Status collect(void *data, uint64_t member) {
    const Collector *const collector = data;
    return runs_add(collector->context, collector->runs, member, member);
}

static Status collect_range(AmountWalk *walk, mpz_srcptr first, mpz_srcptr last) {
    Collector *const collector = walk->data;
    if (collector->runs->count >= collector->tidy_at) {
        runs_tidy(collector->runs);
        collector->tidy_at = 4 * collector->runs->count + FIRST_TIDYING;
    }
    return runs_add(walk->context, collector->runs, mpz_get_ui(first), mpz_get_ui(last));
}

Status runs_add_formula(Context *context, const Formula *formula, const Scope *scope, uint64_t limit,
                        uint64_t tries, Runs *runs) {
    Collector collector = {context, runs, FIRST_TIDYING};
    AMOUNT_WALK(walk, context, collect_range, &collector, &tries);
    amount_walk_bound(&walk, WORD(1), WORD(limit));
    return walk_formula(&walk, formula, scope);
}

Status runs_of_terms(Context *context, const Terms *terms, uint64_t limit, Runs *runs) {
    runs->count = 0;
    for (size_t i = 0; i < terms->spans.count; i++) {
        const Span *const span = &terms->spans.items[i];
        TRY(runs_add(context, runs, clamp_to_word(span->first, limit + 1),
                     is_endless(span->last) ? limit : clamp_to_word(span->last, limit)));
    }
    for (size_t i = 0; i < terms->named_count; i++)
        TRY(named_set_each(context, &terms->named_sets[i], limit, collect, &(Collector){context, runs, 0}));
    if (terms->named_count)
        runs_tidy(runs);
    return OK;
}

Status runs_of_moves(Context *context, const MoveSet *set, uint64_t limit, Runs *runs) {
    if (!is_endless(set->upto))
        limit = clamp_to_word(set->upto, limit);
    if (terms_are_empty(&set->excluded))
        return runs_of_terms(context, &set->included, limit, runs);
    Runs included = {0};
    Runs excluded = {0};
    Status status = runs_of_terms(context, &set->included, limit, &included);
    if (status == OK)
        status = runs_of_terms(context, &set->excluded, limit, &excluded);
    if (status == OK)
        status = runs_difference(context, &included, &excluded, runs);
    release(context, included.items);
    release(context, excluded.items);
    return status;
}

typedef struct {
    uint64_t *bits;
    bool value;
} BitWriter;

static Status write_bit(void *data, uint64_t member) {
    const BitWriter *const writer = data;
    (writer->value ? bit_set : bit_clear)(writer->bits, member);
    return OK;
}

static Status write_terms(Context *context, const Terms *terms, uint64_t limit, BitWriter writer) {
    for (size_t i = 0; i < terms->spans.count; i++) {
        const Span *const span = &terms->spans.items[i];
        bits_fill(writer.bits, clamp_to_word(span->first, limit + 1),
                  is_endless(span->last) ? limit : clamp_to_word(span->last, limit), writer.value);
    }
    for (size_t i = 0; i < terms->named_count; i++)
        TRY(named_set_each(context, &terms->named_sets[i], limit, write_bit, &writer));
    return OK;
}

Status bits_of_moves(Context *context, const MoveSet *set, uint64_t limit, uint64_t *bits) {
    if (!is_endless(set->upto))
        limit = clamp_to_word(set->upto, limit);
    TRY(write_terms(context, &set->included, limit, (BitWriter){bits, true}));
    return write_terms(context, &set->excluded, limit, (BitWriter){bits, false});
}
