/* A move set as a list of word-sized ranges, and work on such lists. */
#pragma once

#include "analysis/moves.h"
#include "base/runs.h"
#include "rule/formula.h"

/* Sorts and merges. */
void runs_tidy(Runs *runs);

/* The tidy list's least member from `from` on; UINT64_MAX if there is none. */
static inline uint64_t runs_next(const Runs *runs, uint64_t from) {
    const size_t started = runs_starting_within(runs, from).count;
    if (started && runs->items[started - 1].last >= from)
        return from;
    return started < runs->count ? runs->items[started].first : UINT64_MAX;
}

/* Of two tidy lists. */
Status runs_difference(Context *context, const Runs *from, const Runs *removed, Runs *result);

/* Appends a formula's amounts up to `limit`, in no set order. Undecided after looking at `tries` numbers. */
Status runs_add_formula(Context *context, const Formula *formula, const Scope *scope, uint64_t limit,
                        uint64_t tries, Runs *runs);

/* The members up to `limit` < 2^63, of the terms, or of a set without its variable items. */
Status runs_of_terms(Context *context, const Terms *terms, uint64_t limit, Runs *runs);
Status runs_of_moves(Context *context, const MoveSet *set, uint64_t limit, Runs *runs);

/* The same as bits, which start clear. */
Status bits_of_moves(Context *context, const MoveSet *set, uint64_t limit, uint64_t *bits);
