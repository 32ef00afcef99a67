/* A game's values and moves as lists and tables, for the eye. */
#pragma once

#include "explain/wording.h"
#include "methods/strategy.h"

/* A sentence with the repeating block, as in 0 1 0 1 2 3 2; nothing unless it is short. */
void write_block(Text *text, const Certificate *certificate);

/* A paragraph with the values of the first `count` piles, in numbered rows. If they are too many, it has the
 * first of them, and says how to list the rest. */
Status write_value_table(Context *context, Text *text, const Certificate *certificate, uint64_t count);

/* A paragraph with the first winning move for each remainder, and a sentence with the first losing piles.
 * Each writes nothing if it would be long, or slow to make. */
Status write_move_table(Text *text, PileStrategy *strategy);
Status write_first_losing_piles(Text *text, PileStrategy *strategy);
