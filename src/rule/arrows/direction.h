/* Whether a move may add to a pile. Where none may, play ends, and a table needs no larger piles than it is
 * asked about. */
#pragma once

#include "rule/arrows/arrows.h"

/* False only if the rule's form shows that no pile grows, and that the parts of a split hold no more than the
 * pile did. */
bool may_add(Context *context, const ArrowRule *rule, const Integers *arguments);
