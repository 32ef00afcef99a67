/* One quick test that stands for many conditions on the pile. Where it excludes a pile, each of them is false
 * there, and none is at fault. Where it doesn't, nothing is known. */
#pragma once

#include "expr/expression.h"

typedef struct Alternative Alternative;

/* Starts zeroed, but for `most`. */
typedef struct {
    Alternative *alternatives;
    size_t count, most;
    bool is_open; /* it excludes no pile */
    size_t size;  /* how many nodes a test may evaluate */
} Guard;

/* The guard borrows the condition. It becomes open if it would need more than `most` alternatives. */
Status guard_add(Context *context, Guard *guard, const Expr *condition, const Integers *arguments);

/* After the last condition, and before any test. */
void guard_finish(Guard *guard);

/* Leaves it open. */
void guard_free(Context *context, Guard *guard);

Status guard_excludes(Context *context, const Guard *guard, const Scope *scope, mpz_ptr scratch,
                      bool *excludes);
