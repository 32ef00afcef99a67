/* A clause's `except` and `upto`, over a block. */
#pragma once

#include "analysis/blocks/rows.h"
#include "analysis/runs.h"

enum { MOST_TRIMS = 16 };

/* One that reads the pile. */
typedef struct {
    FormulaKind kind;
    int32_t first_pile;      /* of the block */
    int32_t *firsts, *lasts; /* by place: the range that it trims, if it is one */
    int32_t least, most;     /* that it trims from any pile */
} Trim;

/* Starts zeroed. */
typedef struct {
    Runs excluded; /* borrowed */
    int32_t upto;
    Trim variable[MOST_TRIMS];
    size_t variable_count;
} Trims;

void trims_free(Context *context, Trims *trims);

/* For the chosen piles. `excluded` lists the set's constant exclusions. */
Status find_trims(PileBlock *block, const MoveSet *set, Runs excluded, Trims *trims);

void apply_trims(const PileBlock *block, const Trims *trims, MoveRows *moves);
