/* The tables of an arrow rule for one number of piles: which kind to make, and how large. */
#pragma once

#include "analysis/rule.h"
#include "methods/tuples/move_lines.h"

typedef struct TupleTables TupleTables;

/* For 1 to MOST_TABLE_PILES piles. `*tables` is the caller's to free, on failure too. */
Status tables_new(Context *context, const Rule *rule, Convention convention, size_t pile_count,
                  TupleTables **tables);
void tables_free(TupleTables *tables);

/* A cost is about the number of positions that a table with a cell for each would settle in that time. */
typedef struct {
    Measure measure;
    const uint64_t *sides; /* every position below these is to be settled */
    uint64_t most_cost;
    bool takes_only_bits;
} TableRequest;

/* Gives such a table; or NULL, with what one would cost, which is 0 if there can be none. Under a rule that
 * splits, only nim-values are asked for. */
Status tables_fill(TupleTables *tables, TableRequest request, const TupleTable **table, uint64_t *cost);

/* A table that has settled the position already, or NULL. */
const TupleTable *tables_with(const TupleTables *tables, Measure measure, const int64_t *piles);

/* For the moves from a position of that table. */
Status tables_lines(TupleTables *tables, const TupleTable *table, MoveLines **lines);
