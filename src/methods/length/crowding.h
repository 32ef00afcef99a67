/* Which remainders hold many of a fixed set's moves. Under "1,primes" the odd ones do, mod 2. That is judged
 * from a sample, and only speed depends on it. */
#pragma once

#include "analysis/moves.h"

enum { LARGEST_MODULUS = 256, SAMPLED_MOVES = 2048 };

/* All the moves in a range of this length. */
typedef struct {
    uint32_t moves[SAMPLED_MOVES];
    uint32_t count, range;
} MoveSample;

/* The last moves below `end`, given a bit for each amount. */
void sample_moves(const uint64_t *moves, uint64_t end, MoveSample *sample);

/* Of the classes of remainders. */
typedef struct {
    uint32_t modulus, crowded_count;
    uint8_t crowded[LARGEST_MODULUS];
    bool is_crowded[LARGEST_MODULUS];
} Crowding;

Crowding find_crowding(const MoveSample *sample, uint32_t modulus);

/* The modulus to start with: one in which the set's progressions repeat, as far as they can. */
uint32_t first_modulus(const MoveSet *set);
