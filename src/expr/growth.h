/* Bounds that a tree shows on a number, and on how it changes when one of its variables grows by 1. */
#pragma once

#include "expr/expression.h"

/* Whole numbers, or infinite. Large ones are rounded outwards, so that all arithmetic on them is exact. */
typedef struct {
    double least, most;
} Interval;

typedef struct {
    Interval value, step;
    bool tends_to_infinity;
} Growth;

/* The pile is at least 1. */
typedef struct {
    Context *context;
    const Integers *arguments;
    unsigned variable; /* its USES_ bit */
    double least_index, least_member;
} GrowthScope;

/* The bounds of a product, where 0 times infinity is 0. The caller rounds them outwards. */
Interval unrounded_product(Interval a, Interval b);

Growth growth_of(const GrowthScope *scope, const Expr *expr);

/* Whether it is shown that the number never falls and has no bound, as the index or the member grows. */
bool rises_for_ever(const GrowthScope *scope, const Expr *expr);

static inline bool is_exact(Interval interval) {
    return interval.least >= interval.most;
}
