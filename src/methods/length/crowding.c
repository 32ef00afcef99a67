#include "methods/length/crowding.h"

#include "base/bits.h"

/* In a crowded class, at least one number in so many is a move. */
enum { SPARSEST_CROWD = 32 };

enum { LONGEST_SAMPLED_RANGE = 1 << 16 };

void sample_moves(const uint64_t *moves, uint64_t end, MoveSample *sample) {
    sample->count = sample->range = 0;
    while (sample->count < SAMPLED_MOVES && sample->range < min_word(end / 2, LONGEST_SAMPLED_RANGE)) {
        const uint32_t amount = (uint32_t)end - ++sample->range;
        sample->moves[sample->count] = amount;
        sample->count += bit_get(moves, amount);
    }
}

Crowding find_crowding(const MoveSample *sample, uint32_t modulus) {
    Crowding crowding = {.modulus = modulus};
    uint32_t counts[LARGEST_MODULUS] = {0};
    for (uint32_t i = 0; i < sample->count; i++)
        counts[sample->moves[i] % modulus]++;
    for (uint32_t class = 0; class < modulus; class ++) {
        crowding.is_crowded[class] = counts[class] * modulus * SPARSEST_CROWD > sample->range;
        if (crowding.is_crowded[class])
            crowding.crowded[crowding.crowded_count++] = (uint8_t) class;
    }
    return crowding;
}

uint32_t first_modulus(const MoveSet *set) {
    uint64_t modulus = 1;
    for (size_t i = 0; i < set->included.named_count; i++) {
        const NamedSet *const named = &set->included.named_sets[i];
        const uint64_t wider = named->kind == SET_LINEAR
                                   ? lcm_word(modulus, clamp_to_word(named->size, LARGEST_MODULUS + 1))
                                   : modulus;
        modulus = wider <= LARGEST_MODULUS ? wider : modulus;
    }
    return (uint32_t)modulus;
}
