/* A pile's nim-value is its "mex": the least value that none of its moves reaches. A range of moves, such as
 * 3..900, reaches a window of the table that slides along with the pile. Counting the values in each window
 * makes a range cost no more than a single move. */
#pragma once

#include "methods/sequence.h"

/* The windows of one clause. A table keeps an array of these, by clause, which starts as NULL. */
typedef struct Mex Mex;

/* Forgets the windows, for when the cells have moved. */
void mexes_reset(Mex *mexes);
void mexes_free(Context *context, Mex *mexes);

/* The value, for the given question, of the pile whose cell is `index`. No move starts above the pile. */
Status mex_value(Context *context, Mex **mexes, size_t clause, Cells cells, uint64_t index, const Runs *moves,
                 Question question, uint32_t *value);
