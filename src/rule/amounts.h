/* The amounts that any item names, at a pile of any size. Only the reference says it again, on purpose. */
#pragma once

#include "rule/syntax.h"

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
Status walk_family(AmountWalk *walk, const Family *family);

/* Where the scope has a pile, the bounds lie from 1 to the pile. */
Status walk_item(AmountWalk *walk, const Item *item, const Scope *scope);

/* A RangeVisitor that appends to the Spans at `data`. */
Status collect_spans(AmountWalk *walk, mpz_srcptr first, mpz_srcptr last);
