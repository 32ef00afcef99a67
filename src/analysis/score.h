/* A position's score is how many moves its game lasts, when the winner hurries and the loser stalls; and 1
 * more in misère play. So in either convention, a position loses just when its score is even. */
#pragma once

#include "rule/question.h"

/* A move's place in the mover's order of preference, by the score that it leaves. The best has the least
 * rank: 0, 2, 4, ... win ever more slowly, and then ..., 5, 3, 1 lose ever sooner. Scores are below 2^31. */
typedef uint32_t MoveRank;

#define NO_MOVE ((MoveRank)UINT32_MAX)

static inline MoveRank rank_of_leaving(uint32_t score) {
    return score % 2 ? ~score : score;
}

static inline MoveRank better_rank(MoveRank one, MoveRank other) {
    return other < one ? other : one;
}

static inline uint32_t score_of(MoveRank rank) {
    return rank >> 31 ? ~rank : rank;
}

/* From the least rank among its moves. */
static inline uint32_t score_from_best(Convention convention, MoveRank best) {
    return best == NO_MOVE ? convention == CONVENTION_MISERE : 1 + score_of(best);
}
