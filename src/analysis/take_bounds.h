/* A `where` that only bounds the amount, as `take <= left` does. */
#pragma once

#include "rule/tree_store.h"

/* Turns the bounds with which the condition starts into the ends of the item, if it is a range; and else into
 * trims, which it appends to a clause that includes nothing else. `*rest` is NULL if nothing is left of it.
 */
Status take_bounds(TreeStore *store, ClauseSyntax *clause, Item *item, Expr *condition, Expr **rest);
