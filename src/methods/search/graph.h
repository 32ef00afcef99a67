/* The positions of an arrow rule that have been met, numbered, and the moves between them. */
#pragma once

#include "analysis/rule.h"
#include "base/interner.h"

/* A move is a row of edges: one, or one for each size of part. One that leaves nothing has an edge 0 times.
 */
typedef struct {
    uint32_t node;
    uint32_t times : 31; /* a larger number than fits is cut to one of the same parity */
    uint32_t ends_move : 1;
} Edge;

typedef struct {
    uint32_t first_edge, edge_end; /* both 0 until its moves are listed */
    uint32_t value;                /* 0 until its nim-value is sought */
} GraphNode;

typedef struct {
    uint32_t node, edge;
} PathStep;

/* Starts as (PositionGraph){context, rule}. */
typedef struct {
    Context *context;
    const Rule *rule;
    bool is_symmetric;
    Interner positions;
    GraphNode *nodes;
    Edge *edges;
    uint32_t edge_count;
    KeyBuffer key;
    Integers piles;
    mpz_srcptr *sorted;
    PathStep *path;
    uint32_t *reached; /* by nim-value: 1 + the last node that had a move to it */
} PositionGraph;

void graph_clear(PositionGraph *graph);

/* Whether the order of the piles can't matter under the rule. */
bool is_symmetric(const ArrowRule *rule);

/* The number of a position. Under such a rule, all orders of the piles have the same. */
Status graph_node(PositionGraph *graph, const Integers *piles, uint32_t *node);

/* Lists the node's moves, unless that is done. */
Status graph_list_moves(PositionGraph *graph, uint32_t node);

/* An edge's `times`, for a number whose sign is ignored. */
uint32_t edge_times(mpz_srcptr times);

/* Undecided if play from it can circle. */
Status graph_nim_value(PositionGraph *graph, const Integers *piles, uint32_t *value);
