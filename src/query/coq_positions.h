/* Findings and verdicts on whole positions as Coq files. */
#pragma once

#include "explain/coq/positions.h"
#include "query/game.h"

/* What becomes of the nim-values in a file of findings. They are omitted if they are proved, but not stated.
 */
typedef enum { VALUES_UNWANTED, VALUES_WANTED, VALUES_STATED, VALUES_OMITTED } CoqValues;

/* Each fills an empty text. The claim has been proved or refuted, and its certificate has only the question
 * and the number of piles. */
Status verdict_of_positions(Solver *solver, const CoqPositionClaim *claim, Text *source);
Status findings_of_positions(takeaway_game *game, CoqValues *values, Text *source);

static inline void replace_source(Text *source, Text *fuller) {
    text_free(source);
    *source = *fuller;
    *fuller = (Text){0};
}
