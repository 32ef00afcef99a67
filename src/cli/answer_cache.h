/* Answers that were written before, by the key of their pile. Long piles fall into few classes, so most lines
 * of a long input need only be read. */
#pragma once

#include "cli/input/source.h"

enum { KEPT_ANSWERS = 1 << 11, LONGEST_KEPT_ANSWER = 112 };

typedef struct {
    uint64_t key, length; /* a length of 0: empty */
    char text[LONGEST_KEPT_ANSWER];
} KeptAnswer;

typedef struct {
    takeaway_game *game;
    uint64_t wanted; /* the key of the line that is being solved, or TAKEAWAY_NO_KEY */
    KeptAnswer answers[KEPT_ANSWERS];
} AnswerCache;

/* Answers at most `most` lines that are one plain pile each, until one must be solved. Gives their number. */
uint64_t answer_cached_lines(AnswerCache *cache, Source *source, uint64_t most, Buffer *text);

/* The answer to the line at which that stopped. */
void answer_cache_keep(AnswerCache *cache, const Buffer *answer);
