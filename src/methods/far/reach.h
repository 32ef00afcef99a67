/* Ranges of moves, such as n/3..n/2, where neither the lowest nor the highest pile that they leave ever falls
 * as the pile grows. */
#pragma once

#include "analysis/rule.h"

typedef struct {
    const TreeStore *store;   /* for its context and its arguments */
    const Expr *least, *most; /* of the amounts, with any `upto`; a NULL `most` is no bound */
    bool is_single, is_constant;
} Reach;

/* A clause's moves, as such ranges. It starts zeroed and must not move; empty its store afterwards. */
typedef struct {
    TreeStore store;
    Reach *ranges; /* they lie in the store */
    size_t count;
} Reaches;

/* `*fits` is false unless the trees show that the clause is made of them alone. */
Status find_reaches(Context *context, const Rule *rule, size_t clause, Reaches *reaches, bool *fits);

/* Each is a RisingFunction of a positive pile, whose data is a Reach. The lowest is at least 0, and the
 * highest is below the pile; there is no move if they cross. */
Status lowest_landing(const void *reach, mpz_srcptr pile, mpz_ptr left);
Status highest_landing(const void *reach, mpz_srcptr pile, mpz_ptr left);
