/* From a subtraction game, as it was written, to the formula for its moves. */
#pragma once

#include "rule/formula.h"

/* The formula lasts as long as the store's trees, and is NULL after a failure, which the store remembers.
 * The store has the game's parameters, with `last` and `turn` if it reads them. */
const Formula *lower_rule(TreeStore *store, Definition game);

/* The same for every value of the parameters at once: no constant is evaluated, and no `for` unrolled. */
const Formula *lower_family(TreeStore *store, const Syntax *syntax);
