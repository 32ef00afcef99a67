/* A position's score is how many moves its game lasts, when the winner hurries and the loser stalls; and 1
 * more in misère play. So in either convention, a position loses just when its score is even. */
#pragma once

#include "rule/question.h"

/* How little a player likes to leave a score: the low even ones are best, and then the high odd ones. Scores
 * are below 2^31. */
typedef uint32_t Distaste;

#define NO_MOVE ((Distaste)UINT32_MAX)

static inline Distaste distaste_for(uint32_t score) {
    return score % 2 ? ~score : score;
}

static inline uint32_t score_of(Distaste distaste) {
    return distaste >> 31 ? ~distaste : distaste;
}

/* From the least distaste among its moves. */
static inline uint32_t score_from_best(Convention convention, Distaste best) {
    return best == NO_MOVE ? convention == CONVENTION_MISERE : 1 + score_of(best);
}
