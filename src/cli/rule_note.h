/* Rules that are valid, but are often written for another: 2^n for 2^k, n^2 for k^2, and [1,10] for 1..10. */
#pragma once

#include "cli/options.h"

/* If the first operand is such a rule, names the other in a note, once in a run. For the main
 * thread alone. */
void note_rule(const Arguments *arguments);
