/* The moves of a rule that takes the same amounts everywhere, within a box, as a few cones. A cone is a start
 * plus any number of each of its steps. Wythoff's game has three, each with one step, and a lone move is one
 * with none. They are found from the moves themselves, so it doesn't matter how the rule is spelt. */
#pragma once

#include "methods/tuples/move_lines.h"

enum { MOST_STEPS_OF_CONE = 3 };

typedef struct {
    int64_t start[MOST_TABLE_PILES], steps[MOST_STEPS_OF_CONE][MOST_TABLE_PILES];
    size_t step_count;
} Cone;

/* Starts zeroed. No amount is negative. */
typedef struct {
    Cone *items; /* by their starts, with the first pile foremost */
    size_t count;
    uint64_t *row_moves; /* a bit for each amount that may be taken from the last pile alone */
} Cones;

void cones_free(Context *context, Cones *cones);

/* For a rule whose moves are translations. It finds none if some move adds, or if they are too many. */
Status find_cones(Context *context, MoveLines *lines, const Box *box, Cones *cones, bool *are_found);
