/* Proofs that the first winning moves from one period of piles are those from all later ones. */
#pragma once

#include "explain/program/stretches.h"

/* The stretch starts within the outcomes' repeating part, and its period is a multiple of theirs, and of any
 * in the choice of clause. */
Status moves_are_steady(const Certificate *certificate, const PileStretch *stretch, bool *are_steady);

/* Whether every pile from `floor` on may move to `left`. */
Status always_leaves(const Certificate *certificate, uint64_t floor, uint64_t left, bool *always);
