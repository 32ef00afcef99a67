/* A proof about several piles by linear arithmetic, for constants that are too large for automata. */
#pragma once

#include "explain/coq/position_cost.h"

/* Adds the proof to the hole "modules". The claim gives every position its value, and has been proved by its
 * own induction; the filler has the holes of the statement. */
Status prove_by_strategy(TreeStore *store, Filler *filler, const VariableNames *names,
                         const PositionProof *proof);
