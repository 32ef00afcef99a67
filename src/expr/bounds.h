/* Bounds on a tree's value, from bounds on its variables. With a from 3 to 5, 10 - 2*a lies from 0 to 4, and
 * a < 7 from 1 to 1: it is sure to hold. */
#pragma once

#include "expr/expression.h"

typedef struct {
    mpz_t number;
    int infinity; /* -1 or 1, or 0 if the number counts */
} Bound;

typedef struct {
    Bound least, most;
} Bounds;

void bounds_init(Bounds *bounds);
void bounds_clear(Bounds *bounds);

#define BOUNDS(name)                                    \
    __attribute__((cleanup(bounds_clear))) Bounds name; \
    bounds_init(&name)

/* A NULL end is no bound. */
void bounds_set(Bounds *bounds, mpz_srcptr least, mpz_srcptr most);

/* Widens them to hold the others too. */
void bounds_join(Bounds *bounds, const Bounds *others);

/* Each end, or NULL if there is none. */
static inline mpz_srcptr bound_number(const Bound *bound) {
    return bound->infinity ? NULL : bound->number;
}

/* As mpz_cmp. */
static inline int bound_compare(const Bound *bound, mpz_srcptr number) {
    return bound->infinity ? bound->infinity : compare(bound->number, number);
}

static inline int bound_sign(const Bound *bound) {
    return bound->infinity ? bound->infinity : mpz_sgn(bound->number);
}

static inline bool bounds_are_exact(const Bounds *bounds) {
    return !bounds->least.infinity && bound_compare(&bounds->most, bounds->least.number) == 0;
}

typedef struct {
    Context *context;
    const Scope *values;  /* what is known exactly; its arguments, its pile and its piles may be NULL */
    const Bounds *ranges; /* by variable, for those that have no value */
    const Bounds *index;  /* NULL if it may be any */
    size_t most_bits;     /* a longer power is only bounded, and not worked out */
} BoundsScope;

/* They hold wherever the tree has a value. */
void bounds_of(const BoundsScope *scope, const Expr *tree, Bounds *bounds);
