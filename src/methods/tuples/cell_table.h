/* A table with a cell for each position, under any arrow rule in which play ends. The cells are settled in
 * order. One that needs a later cell, as a move may add, waits while that is settled first. */
#pragma once

#include "methods/tuples/cones.h"
#include "rule/question.h"

/* For outcomes: how many cells in a row are known to win, from each cell on in one direction. */
typedef struct {
    uint64_t stride;
    uint16_t *counts;
} WinningStretches;

enum { MOST_DIRECTIONS = 8 };

/* Starts with its first four set. A rule that splits has only a table of nim-values. */
typedef struct {
    MoveForms *forms;
    MoveLines *lines;
    Measure measure;
    Convention convention;

    TupleTable table;
    bool is_cramped;                   /* the last filling needed more room */
    uint64_t wanted[MOST_TABLE_PILES]; /* and these sides */
    WinningStretches stretches[MOST_DIRECTIONS];
    uint32_t *reached; /* by nim-value: the stamp of the last position that had a move to it */
    uint32_t stamp, value_bound;
    uint64_t *waiting; /* cells */
    size_t waiting_count;
} CellTable;

void cell_table_clear(CellTable *self);

static inline size_t cell_bytes(Measure measure) {
    return measure == MEASURE_OUTCOME ? sizeof(uint8_t) : sizeof(uint32_t);
}

/* Gives it another box, and keeps the cells that both have. */
Status cell_table_resize(CellTable *self, const Box *box);

typedef enum { FILL_DONE, FILL_NEEDS_ROOM, FILL_CIRCLES } FillEnd;

/* Settles each position that lies below the sides, which its box holds. `cones`, which may be NULL, are the
 * moves within that box. */
Status cell_table_fill(CellTable *self, const uint64_t *sides, const Cones *cones, FillEnd *end);
