/* Rules that are valid, but are often written for another: 2^n for 2^k, n^2 for k^2, and [1,10] for 1..10. */
#pragma once

#include "emit/buffer.h"

/* Names the other, if this is such a rule. A letter that stands in `bindings` counts as a parameter. */
void put_rule_note(Buffer *note, const char *rule, const char *bindings);
