/* Items that don't read the pile, but have a `for`, a `where` or an index in no known form. */
#pragma once

#include "analysis/moves.h"
#include "rule/tree_store.h"

/* Adds the item's amounts as ranges or progressions where it can; else as a named set that borrows the item.
 */
Status terms_add_described(TreeStore *store, Terms *terms, const Item *item);
