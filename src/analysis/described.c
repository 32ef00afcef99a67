#include "analysis/described.h"

#include "analysis/runs.h"
#include "expr/regularity.h"
#include "rule/amounts.h"

/* A finite item is written out if that takes few tries, and the search for a next member gives up as soon. */
enum { MOST_TRIES = 1 << 14, LONGEST_PERIOD = 64 };

/* A `for` may have vastly more members than it gives amounts. These are a few seconds' worth, and more for a
 * long list. */
enum { LEAST_LISTING_TRIES = 1 << 26, TRIES_PER_AMOUNT = 64 };

static Finding next_member(const Described *set, mpz_srcptr from, mpz_srcptr last, mpz_ptr member) {
    uint64_t tries = last ? LEAST_LISTING_TRIES : MOST_TRIES;
    const Status status = first_amount(set->context, set->formula, &(Scope){.arguments = set->arguments},
                                       from, last, &tries, member);
    if (status == OK && mpz_sgn(member))
        return MEMBER_FOUND;
    mpz_set(member, from);
    return status == OK ? MEMBER_NONE : MEMBER_UNKNOWN;
}

static Status each_member(const Described *set, uint64_t limit, MemberVisitor *visit, void *data) {
    Runs runs = {0};
    Status status =
        runs_add_formula(set->context, set->formula, &(Scope){.arguments = set->arguments}, limit,
                         LEAST_LISTING_TRIES + TRIES_PER_AMOUNT * min_word(limit, UINT32_MAX), &runs);
    runs_tidy(&runs);
    for (size_t i = 0; i < runs.count; i++)
        for (uint64_t member = runs.items[i].first; status == OK && member <= runs.items[i].last; member++)
            status = visit(data, member);
    release(set->context, runs.items);
    return status;
}

/* An item that is being written out. */
typedef struct {
    Context *context;
    Terms *terms;
    const Item *item;
    const Formula *formula;
    Scope scope;
    uint64_t tries;
} Listing;

/* A NULL `last` is endless. */
static Status list_within(Listing *listing, mpz_srcptr first, mpz_srcptr last) {
    AMOUNT_WALK(walk, listing->context, collect_spans, &listing->terms->spans, &listing->tries);
    amount_walk_bound(&walk, first, last);
    return walk_formula(&walk, listing->formula, &listing->scope);
}

/* The amounts from `first` to `last`, which may be endless, among which the condition has the period. */
static Status list_repeating(Listing *listing, mpz_srcptr first, mpz_srcptr last, uint64_t period) {
    if (ends_before(last, first))
        return OK;
    if (period > 1 && !is_endless(last))
        return list_within(listing, first, last);
    INTEGER(take);
    Scope scope = listing->scope;
    scope.take = take;
    for (uint64_t step = 0; step < period; step++) {
        bool holds;
        mpz_add_ui(take, first, step);
        TRY(expr_holds(listing->context, listing->item->condition, &scope, &holds));
        if (holds)
            TRY(period == 1
                    ? spans_add(listing->context, &listing->terms->spans, take, last)
                    : terms_add_named_set(listing->context, listing->terms, SET_LINEAR, WORD(period), take));
    }
    return OK;
}

static Status list_by_regularity(Listing *listing, const Regularity *regularity) {
    const uint64_t period = mpz_get_ui(regularity->period);
    INTEGER(from);
    INTEGER(last);
    INTEGER(end);
    TRY(expr_value(listing->context, listing->item->first, &listing->scope, from));
    raise_to(from, WORD(1));
    set_endless(last);
    if (listing->item->second) {
        TRY(expr_value(listing->context, listing->item->second, &listing->scope, last));
        raise_to(last, WORD(0));
    }
    for (size_t i = 0; i < regularity->zones.count; i++) {
        const Span *const zone = &regularity->zones.items[i];
        mpz_sub_ui(end, zone->first, mpz_sgn(zone->first) > 0);
        lower_end(end, last);
        TRY(list_repeating(listing, from, end, period));
        raise_to(from, zone->first);
        TRY(list_within(listing, from, zone->last));
        mpz_add_ui(end, zone->last, 1);
        raise_to(from, end);
    }
    return list_repeating(listing, from, last, period);
}

/* A range whose `where` repeats becomes progressions: "any where take%3==1" is 3*k+1. Any other item is
 * listed, if it is finite. */
static Status write_out(TreeStore *store, Listing *listing, bool *is_written) {
    const Item *const item = listing->item;
    *is_written = true;
    if (item->kind == ITEM_RANGE && !item->sources) {
        REGULARITY(listing->context, regularity);
        const Expr *const on_pile = store_substitution(store, item->condition, EXPR_TAKE,
                                                       store_keep(store, build_pile(&store->builder)));
        TRY(store->builder.status);
        TRY(regularity_add(&regularity, on_pile, store->arguments, NULL));
        regularity_finish(&regularity);
        if (regularity.known && mpz_cmp_ui(regularity.period, LONGEST_PERIOD) <= 0)
            return list_by_regularity(listing, &regularity);
    }
    *is_written = !item_is_endless(item) && !item_has_endless_source(item);
    return *is_written ? list_within(listing, WORD(1), NULL) : OK;
}

Status terms_add_described(TreeStore *store, Terms *terms, const Item *item) {
    Context *const context = store->builder.context;
    Listing listing = {context,   terms, item, formula_of_item(store, item), {.arguments = store->arguments},
                       MOST_TRIES};
    TRY(store->builder.status);
    const size_t span_count = terms->spans.count;
    const size_t named_count = terms->named_count;
    bool is_written;
    const Status status = write_out(store, &listing, &is_written);
    if (status == OK ? is_written : listing.tries > 0)
        return status;
    terms->spans.count = span_count;
    terms->named_count = named_count;
    TRY(terms_add_named_set(context, terms, SET_DESCRIBED, WORD(0), WORD(0)));
    terms->named_sets[named_count].described =
        (Described){next_member, each_member, context, listing.formula, store->arguments};
    return OK;
}
