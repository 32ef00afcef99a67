/* Where word code has no loop, it is run on many cells of a row at once, one in each lane, which compilers
 * turn into vector instructions. That gives the cells that the moves lead to. It is the fast twin of
 * examine(). */
#pragma once

#include "methods/tuples/cell_table.h"

enum { LANE_COUNT = 256 };

/* The table has so many cells past its box, for moves that lead to none of its own. */
enum { SPARE_CELLS = 4 };

/* No nim-value that is found here is larger. */
enum { MOST_LANE_MOVES = 62 };

typedef struct Lanes Lanes;

/* `*lanes` stays NULL unless they serve this rule and this box. It is the caller's to free, on failure too.
 */
Status lanes_new(CellTable *table, Lanes **lanes);
void lanes_free(Lanes *lanes);

/* Finds the moves from this position and the next ones in its row, which make `count` in all. */
void lanes_start(Lanes *lanes, const int64_t *piles, uint32_t count);

/* Settles those cells from one lane on, in steps of 1 or -1. Gives the first that it can't, or else `end`. */
int32_t lanes_settle(const Lanes *lanes, int32_t lane, int32_t end, int32_t step);
