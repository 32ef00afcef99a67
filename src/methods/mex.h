/* The least value that no move reaches. Each range of moves is a window that slides with the pile, so it
 * costs no more than a single move. */
#pragma once

#include "analysis/rule.h"
#include "analysis/runs.h"
#include "methods/cells.h"

enum { MEX_LEVELS = 4 };

/* Starts zeroed. */
typedef struct {
    uint32_t limit;             /* values from here on are ignored, until the answer is one of them */
    uint64_t *counts;           /* by value */
    uint64_t *full[MEX_LEVELS]; /* level 0: the value is present; above: the word below is all ones */
    Run *windows;               /* half-open ranges of cells */
    size_t window_count;
} Mex;

/* Forgets the windows, for when the cells have moved. */
void mex_reset(Mex *mex);
void mex_free(Context *context, Mex *mex);

/* The value, for the given question, of the pile whose cell is `index`. No move starts above the pile. */
Status mex_value(Context *context, Mex *mex, Cells cells, uint64_t index, const Runs *moves,
                 Question question, uint32_t *value);
