/* The definition of each game, slow and plain. It reads the rule as written, and shares no shortcut with the
 * normal form or the strategies. Piles are small. */
#pragma once

#include "game/rule.h"

/* Whether one may take `take` from `pile` and split off `split`, the smaller part or 0. */
Status reference_allows(Context *context, const Rule *rule, uint32_t pile, uint32_t take, uint32_t split,
                        bool *allowed);

/* The values of piles 0 to count - 1. Misère play of a game that splits piles has no such table. */
Status reference_table(Context *context, const Rule *rule, Sense sense, uint32_t count, uint32_t *values);
