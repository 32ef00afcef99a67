/* When the moves of a rule that reads `turn` start to repeat, read off its trees. */
#pragma once

#include "rule/syntax.h"

/* With `floor` or more moves made, the rule is the same `cycle` moves later. A cycle of 0: that isn't shown.
 */
typedef struct {
    uint64_t floor, cycle;
} TurnCycle;

Status find_turn_cycle(Context *context, Definition game, TurnCycle *turns);

/* The fewest moves made under which the rule is the same from then on. */
static inline uint64_t first_like_turn(TurnCycle turns, uint64_t moves_made) {
    return !turns.cycle || moves_made < turns.floor ? moves_made
                                                    : turns.floor + (moves_made - turns.floor) % turns.cycle;
}
