/* No automaton tests whether d divides n. But some test two things that enclose it: if it does, d is at most
 * n and has no more trailing zeros; and it does if d is n, or a power of 2 that divides n. */
#pragma once

#include "rule/relation.h"

/* Gives a relation with at least the moves of this one, or at most. If it has no such test, that is the
 * relation itself. NULL after a failure, which the store remembers. */
const Relation *enclosing_relation(TreeStore *store, const Relation *relation, bool has_more);
