/* Which numerations are worth trying. A set of them has a bit for each. */
#pragma once

#include "base/bits.h"
#include "base/numeration.h"
#include "rule/formula.h"

enum {
    LARGEST_BASE = 40,
    LARGEST_QUADRATIC_DIGIT = 6,
    NUMERATION_COUNT = LARGEST_BASE + LARGEST_QUADRATIC_DIGIT + 1
};

static inline Numeration numeration_at(unsigned bit) {
    return bit <= LARGEST_BASE ? IN_BASE(bit) : QUADRATIC(bit - LARGEST_BASE);
}

#define QUADRATIC_NUMERATIONS (low_bits(NUMERATION_COUNT) & ~low_bits(LARGEST_BASE + 1))

/* The bases that a tree divides by or raises to a power; and Fibonacci's, if it names his numbers. It may be
 * NULL. */
uint64_t numerations_in_tree(Context *context, const Expr *tree, const Integers *arguments);
uint64_t numerations_in_formula(Context *context, const Formula *formula, const Integers *arguments);
