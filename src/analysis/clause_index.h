/* Finds the first of many clauses that holds, without trying each. It is only a cache: the clause, or the
 * fault, is that which trying each would give. */
#pragma once

#include "analysis/rule.h"

/* A rule with no more than this has no index. */
enum { FEW_CLAUSES = 32 };

/* Making a block's guard costs about as much as trying its clauses this often, so it waits as long. */
enum { VISITS_BEFORE_GUARD = 32 };

/* For a rule that has all its clauses, and no index. */
Status clause_index_open(Context *context, Rule *rule);
void clause_index_close(Context *context, Rule *rule);

Status clause_index_find(Context *context, const Rule *rule, const Scope *scope, size_t *clause);

/* About how many steps all finding has taken so far; 0 for a rule with no index. */
uint64_t clause_index_steps(const Rule *rule);
