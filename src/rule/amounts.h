/* The amounts that satisfy a formula, at a pile of any size. */
#pragma once

#include "rule/formula.h"

typedef struct AmountWalk AmountWalk;

/* It gets ranges within the bounds, in no set order, and may narrow the bounds. A NULL `last` is endless. */
typedef Status RangeVisitor(AmountWalk *walk, mpz_srcptr first, mpz_srcptr last);

struct AmountWalk {
    Context *context;
    RangeVisitor *visit;
    void *data;
    uint64_t *tries; /* how many more numbers or ranges may be looked at, before it is undecided */
    mpz_t first, last;
    bool has_first, has_last;
};

/* With no bounds. */
void amount_walk_init(AmountWalk *walk, Context *context, RangeVisitor *visit, void *data, uint64_t *tries);
void amount_walk_clear(AmountWalk *walk);

#define AMOUNT_WALK(name, ...)                                   \
    __attribute__((cleanup(amount_walk_clear))) AmountWalk name; \
    amount_walk_init(&name, __VA_ARGS__)

/* A NULL `last` is endless. */
void amount_walk_bound(AmountWalk *walk, mpz_srcptr first, mpz_srcptr last);

/* Visits the part of the range that lies within the bounds. */
Status walk_range(AmountWalk *walk, mpz_srcptr first, mpz_srcptr last);
Status walk_named_set(AmountWalk *walk, const NamedSet *named);

/* Where the scope has a pile, the bounds lie from 1 to the pile. The formula is no FORMULA_CASES. */
Status walk_formula(AmountWalk *walk, const Formula *formula, const Scope *scope);

/* Two such walks, from `first` >= 1 to `last`, which is NULL for no end. One gives all the amounts, in order,
 * and the other the least, or 0 if there is none. */
Status list_amounts(Context *context, const Formula *formula, const Scope *scope, mpz_srcptr first,
                    mpz_srcptr last, uint64_t *tries, Spans *amounts);
Status first_amount(Context *context, const Formula *formula, const Scope *scope, mpz_srcptr first,
                    mpz_srcptr last, uint64_t *tries, mpz_ptr amount);

/* A RangeVisitor that appends to the Spans at `data`. */
Status collect_spans(AmountWalk *walk, mpz_srcptr first, mpz_srcptr last);
