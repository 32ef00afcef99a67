/* Items that don't read the pile, but have a `for`, a `where` or an index in no known form. */
#pragma once

#include "analysis/moves.h"

/* Adds the item's amounts as ranges or progressions where it can; else as a family that borrows the item. */
Status terms_add_described(Context *context, Terms *terms, const Item *item, const Integers *arguments);
