/* Which rules with history the greedy-sum theorem covers. */
#pragma once

#include "analysis/rule.h"

/* Sets the shape of a rule with history, whose syntax and arguments are set. */
Status find_history_shape(Context *context, Rule *rule);
