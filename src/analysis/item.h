/* The ends of a plain amount, range or `upto`, with no allocation. */
#pragma once

#include "base/spans.h"
#include "rule/syntax.h"

/* The amounts from `first` to `last` that an amount, a range or an `upto` names: those that it adds, or else
 * trims. Amounts below 1 are left out. */
typedef struct {
    mpz_srcptr first, last; /* a NULL `last` is endless; they last as long as the span, and its scope */
    mpz_t computed_first, computed_last;
} ItemSpan;

static inline void item_span_clear(ItemSpan *span) {
    mpz_clear(span->computed_first);
    mpz_clear(span->computed_last);
}

#define ITEM_SPAN(name)                                      \
    __attribute__((cleanup(item_span_clear))) ItemSpan name; \
    mpz_init(name.computed_first);                           \
    mpz_init(name.computed_last)

Status item_span(Context *context, const Item *item, const Scope *scope, ItemSpan *span);

static inline bool item_span_is_empty(const ItemSpan *span) {
    return span->last && compare(span->first, span->last) > 0;
}

/* Numerals and parameters are read where they lie; anything else is computed in `room`. */
Status item_operand(Context *context, const Expr *expr, const Scope *scope, mpz_ptr room, mpz_srcptr *value);
