/* Replaying a subtraction game by its formula: each pile must have the value that its moves give it, where
 * the smaller piles have the claimed ones. */
#pragma once

#include "proof/check.h"

/* Start one with REPLAY. */
typedef struct {
    PileClasses *game;
    Question question;
    uint64_t *reached; /* by value, from 64 on: 1 + the last index that had a move to it */
    uint32_t *values;  /* a copy of the claimed ones, where that is needed */
    uint64_t steps;    /* taken so far */
} Replay;

void replay_free(Replay *replay);

#define REPLAY(name, of_game, asked) \
    __attribute__((cleanup(replay_free))) Replay name = {.game = (of_game), .question = (asked)}

/* Checks `values[index]`, the value of a pile of this class, where the pile t smaller has `values[index -
 * t]`. The index is the pile itself, unless the class is constant and its amounts are at most the index. */
Status replay_pile(Replay *replay, PileClass *piles, const uint32_t *values, uint64_t index, bool *is_right);

/* Replays the certificate's piles below `count`. If that would take over `most_steps`, or it doesn't give
 * all their values, it replays the first few and trusts the method. */
Status replay_from_0(Check *check, PileClasses *game, const Certificate *certificate, uint64_t count,
                     uint64_t most_steps);
