/* One rule's legal moves, in the small piles of a search. */
#pragma once

#include "analysis/board.h"
#include "analysis/lister.h"
#include "methods/search/graph.h"

/* Past these sizes a search is hopeless. */
enum { LARGEST_SEARCHED_PILE = 10000000, LARGEST_SPLITTING_PILE = 500 };

/* Where no move splits, one with a split comes after the move that takes as much. Under an arrow rule a pile
 * is a node of the graph, and `take` counts that node's edges. */
typedef struct {
    uint32_t take, split;
} SmallMove;

typedef struct {
    const Rule *rule;
    uint32_t largest_pile;
    Lister lister;
    Runs moves; /* of `listed_pile` */
    uint32_t listed_pile;
    uint8_t *liveness; /* by pile: 0 not known, 1 has no move, 2 has one */
    Move move;
    PositionGraph graph;
} SmallMoves;

void small_moves_init(SmallMoves *self, Context *context, const Rule *rule);
void small_moves_clear(SmallMoves *self);

/* Raises `step` to the first legal one. */
Status next_small_move(SmallMoves *self, const PileState *state, SmallMove *step, bool *found);

/* False only if the pile has no move, whatever the history. */
Status may_ever_move(SmallMoves *self, uint32_t pile, bool *may_move);
