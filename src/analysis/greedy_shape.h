/* Which rules with history the greedy-sum theorem covers. */
#pragma once

#include "analysis/rule.h"

/* Of a condition on the history. */
typedef enum { HOLDS_NEVER, HOLDS_ALWAYS, HOLDS_AT_TIMES } Truth;

/* Sets the shape of a rule with history, whose syntax and arguments are set. */
Status find_history_shape(Context *context, Rule *rule);
