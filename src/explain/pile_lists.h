/* Lists that are read off a strategy. Each writes nothing if it would be long, or slow to make. */
#pragma once

#include "explain/wording.h"
#include "methods/strategy.h"

/* A paragraph with the first winning move for each remainder. */
Status write_move_table(Text *text, PileStrategy *strategy);

/* A sentence with the first losing piles. */
Status write_first_losing_piles(Text *text, PileStrategy *strategy);
