/* Scores under a fixed set of moves, without trying them all (docs/proofs/history.md). The moves are divided
 * by their remainders. Those of a crowded class are so many that one of the best piles is soon found to be a
 * move away, so the best piles are kept in short lists. The other moves are rare, and are tried only to and
 * from the losing piles. */
#pragma once

#include "methods/length/score_table.h"

typedef struct Shortlists Shortlists;

/* The fast twin of score_table_grow(), which may go a little further. `*shortlists` starts as NULL. */
Status grow_by_shortlists(ScoreTable *table, Shortlists **shortlists, uint64_t count);
void shortlists_free(Context *context, Shortlists *shortlists);
