/* Rules that read `last` or `turn`. Once those have values, such a rule is a plain subtraction game. */
#pragma once

#include "analysis/rule.h"
#include "rule/state.h"

/* The subtraction game that holds after this history, until the next call; the rule itself, if it has none.
 */
Status rule_in_force(Context *context, const Rule *rule, History history, const Rule **in_force);

/* f(last), of a greedy rule. The output doesn't alias the input. */
Status greedy_reach(Context *context, const Rule *rule, mpz_srcptr last, mpz_ptr reach);

/* Where a greedy rule's moves are simply 1 to `limit`, that is found sooner than the rule in force. */
Status greedy_limit(Context *context, const Rule *rule, mpz_srcptr pile, History history, mpz_ptr limit,
                    bool *is_found);
