/* Works out one cell of a table from the cells that its moves lead to. */
#pragma once

#include "analysis/score.h"
#include "methods/tuples/cell_table.h"

/* A move that takes the same amounts everywhere. */
typedef struct {
    uint64_t packed, offset;
} LoneMove;

typedef struct {
    CellTable *table;
    const Cones *cones; /* or NULL */
    Packing packing;
    LoneMove *lone_moves; /* the cones that have no step, in order */
    size_t lone_count;
    const Cone **rays; /* and the others */
    size_t ray_count;

    /* What the moves from the cell in hand have shown so far. */
    uint64_t cell;
    MoveRank best; /* for an outcome it is 0 after a move to a loss, and else 1 once there is a move */
    bool lacks_cell, needs_room, circles;
    uint64_t steps;
    Status status;
} Examiner;

/* It must be closed, on failure too. */
Status examiner_open(Examiner *self, CellTable *table, const Cones *cones);
void examiner_close(Examiner *self);

/* Settles the cell; or appends the cells that it needs to the table's waiting ones; or says why neither can
 * be. */
Status examine(Examiner *self, uint64_t cell, const int64_t *piles, FillEnd *end);
