/* Sets of non-negative integers of any size, as sorted lists of ranges. */
#pragma once

#include "base/integer.h"

/* An upper end that is negative stands for no end at all. */
static inline bool is_endless(mpz_srcptr end) {
    return mpz_sgn(end) < 0;
}

static inline void set_endless(mpz_ptr end) {
    mpz_set_si(end, -1);
}

/* Whether `end` lies below `other`, where either may be endless. */
static inline bool ends_before(mpz_srcptr end, mpz_srcptr other) {
    return !is_endless(end) && (is_endless(other) || compare(end, other) < 0);
}

static inline void lower_end(mpz_ptr end, mpz_srcptr other) {
    if (ends_before(other, end))
        assign(end, other);
}

typedef struct {
    mpz_t first, last;
} Span;

/* Entries past `count` stay initialised, so refilling a list allocates nothing. */
typedef struct {
    Span *items;
    size_t count, initialised;
    size_t charged; /* for their limbs */
} Spans;

/* Appends a range, in any order; a NULL `last` is endless. The arguments don't point into the list. */
Status spans_add(Context *context, Spans *spans, mpz_srcptr first, mpz_srcptr last);

/* Sorts and merges. The functions below need that done, and keep it so. */
void spans_tidy(Spans *spans);

/* The first span that doesn't end before `from`, or NULL. */
const Span *spans_find(const Spans *spans, mpz_srcptr from);
bool spans_contain(const Spans *spans, mpz_srcptr number);
bool spans_equal(const Spans *a, const Spans *b);
void spans_cut_after(Spans *spans, mpz_srcptr last);
Status spans_subtract(Context *context, Spans *spans, const Spans *removed);
void spans_free(Context *context, Spans *spans);

static inline bool span_is_single(const Span *span) {
    return compare(span->first, span->last) == 0;
}

static inline bool spans_are_endless(const Spans *spans) {
    return spans->count && is_endless(spans->items[spans->count - 1].last);
}
