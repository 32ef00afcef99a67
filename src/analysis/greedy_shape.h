/* Which rules with memory the greedy-sum theorem covers. */
#pragma once

#include "analysis/rule.h"

/* Sets the shape of a rule with memory, whose syntax and arguments are set. */
Status find_memory_shape(Context *context, Rule *rule);
