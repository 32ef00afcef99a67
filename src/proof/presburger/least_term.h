/* From isl's sets back to trees. */
#pragma once

#include "proof/presburger/space.h"

typedef struct {
    Space *space;
    TreeStore *store;
    const Expr *leaves[MAX_VARIABLES + AXIS_COUNT]; /* what each dimension stands for */
} TermWriter;

/* The least coordinate at `place` among the set's points, as a tree in their other coordinates. Each `if` in
 * it tests one comparison. It takes over the set, and gives NULL after a failure, which the store remembers.
 */
const Expr *least_term(const TermWriter *writer, isl_set *set, unsigned place);
