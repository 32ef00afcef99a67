/* Findings and verdicts on whole positions as Coq files. */
#pragma once

#include "explain/coq/positions.h"
#include "query/game.h"

/* What becomes of the nim-values in a file of findings. */
typedef enum { VALUES_UNWANTED, VALUES_WANTED, VALUES_STATED } CoqValues;

typedef struct {
    const Expr
        *formulas[2]; /* claims to state for the outcomes and the nim-values; NULL for the pattern itself */
    CoqValues values;
} CoqFindings;

/* Each fills an empty text. The claim has been proved or refuted, and its certificate has only the question
 * and the number of piles. */
Status verdict_of_positions(Solver *solver, const CoqPositionClaim *claim, Text *source);
Status findings_of_positions(takeaway_game *game, CoqFindings *findings, Text *source);

static inline void replace_source(Text *source, Text *fuller) {
    text_free(source);
    *source = *fuller;
    *fuller = (Text){0};
}
