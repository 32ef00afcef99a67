/* The tables in which a strategy is looked for. They come from the legal moves and the formula, and solve
 * nothing. */
#pragma once

#include "base/interner.h"
#include "formulas/rows.h"
#include "query/game.h"

/* Starts zeroed, but for the first five. The tables have their columns. */
typedef struct {
    takeaway_game *game;
    const Expr *formula; /* as claimed_formula() gives it */
    size_t parameter_count;
    Rows *moves; /* the piles, the parameters and any value to be left; and the moves that leave it */
    /* The differences; and then the parameters, or for several piles how many differ. The answer is 0 between
       positions of one value, and 1 for a move. */
    Rows *gaps;
    Interner known_gaps;
    bool has_clash; /* some difference is of both kinds */
} AdviceRows;

/* Adds the positions whose piles are all below the side, under the parameters as they are bound now. */
Status add_advice_rows(AdviceRows *self, uint64_t side, const int64_t *parameters);
