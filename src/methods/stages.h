/* How the chooser shares the piles between a table and the far methods: the table gets those that it soon
 * reaches, and the first far method that answers gets the others. */
#pragma once

#include "methods/strategy.h"

/* Makes an open strategy, which fills in a table, one that also asks the far ones among these methods; unless
 * the table is sure to find a period soon. */
Status add_far_methods(PileStrategy *self, const PileMethod *const *methods, size_t count);
