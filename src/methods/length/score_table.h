/* Scores under any subtraction game, by a table that tries every move. */
#pragma once

#include "analysis/lister.h"
#include "analysis/score.h"

/* Starts zeroed, but for the convention and its lister's context and rule. */
typedef struct {
    Lister lister;
    Convention convention;
    MoveRank *ranks; /* by pile: that of a move which leaves it */
    uint64_t count;
} ScoreTable;

void score_table_clear(ScoreTable *table);

/* Makes room for so many piles. */
Status score_table_reserve(ScoreTable *table, uint64_t count);

/* The least rank among the moves from the table's next pile. */
Status best_of_all_moves(ScoreTable *table, MoveRank *best);

/* Extends it to `count` piles, on the way to `total`. */
Status score_table_grow(ScoreTable *table, uint64_t count, uint64_t total);
