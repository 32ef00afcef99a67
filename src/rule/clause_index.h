/* Finds the first of many clauses that holds, without trying each. It is only a cache: the clause, or the
 * fault, is that which trying each would give. */
#pragma once

#include "expr/expression.h"

typedef struct ClauseIndex ClauseIndex;

/* A rule with no more than this has no index. */
enum { FEW_CLAUSES = 32 };

/* Making a block's guard costs about as much as trying its clauses this often, so it waits as long. */
enum { VISITS_BEFORE_GUARD = 32 };

/* It borrows the conditions, of which the last is NULL. `*index` starts as NULL. */
Status clause_index_new(Context *context, const Expr **conditions, size_t count, ClauseIndex **index);
void clause_index_free(Context *context, ClauseIndex *index);

/* The scope's parameters are the same in every call. */
Status clause_index_find(Context *context, ClauseIndex *index, const Scope *scope, size_t *clause);

/* About how many steps all finding has taken so far; 0 for NULL. */
uint64_t clause_index_steps(const ClauseIndex *index);
