/* Ranges of moves whose lowest and highest landing piles never fall as the pile grows. */
#pragma once

#include "analysis/rule.h"

/* An amount: a tree, or a constant, or with neither no bound. */
typedef struct {
    const Expr *tree;
    mpz_srcptr constant;
} Bound;

typedef struct {
    Bound least, most;
    bool is_single;
} Reach;

enum { MOST_REACHES = 64 };

/* A rule's moves, as such ranges. */
typedef struct {
    Context *context;
    const Integers *arguments;
    Reach ranges[MOST_REACHES];
    Bound caps[MOST_REACHES]; /* which `upto` puts on them all */
    size_t count, cap_count;
} Reaches;

/* False unless its trees show that the clause is made of them alone. */
bool reaches_of(Context *context, const Rule *rule, size_t clause, Reaches *reaches);

typedef struct {
    const Reaches *all;
    const Reach *range;
} Landing;

/* Each is a RisingFunction of a positive pile, whose data is a Landing. The lowest is at least 0, and the
 * highest is below the pile; there is no move if they cross. */
Status lowest_landing(const void *landing, mpz_srcptr pile, mpz_ptr left);
Status highest_landing(const void *landing, mpz_srcptr pile, mpz_ptr left);

/* Whether the moves are 1..f(n), where f never falls. */
bool takes_up_to_a_rising_bound(const Reaches *reaches);
