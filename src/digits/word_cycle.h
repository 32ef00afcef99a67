/* A cycle that fits in words, and the least pile that stands in for any other under it. A sum or a product
 * has the stand-in of the same sum or product of stand-ins, so the pieces of a pile can be read apart. */
#pragma once

#include "digits/stream.h"

typedef struct {
    Divisor divisor;
    uint64_t floor; /* at least 1, so that only the empty pile has the stand-in 0 */
    uint64_t lift;  /* floor + lift is a multiple of the modulus */
} WordCycle;

bool cycle_fits_words(const Cycle *cycle);

void word_cycle_init(WordCycle *self, const Cycle *cycle, bool portable);

/* The stand-in for the digits with which the text starts, and their number. */
uint64_t word_cycle_read(const WordCycle *self, const char *text, size_t length, size_t *used);

/* The stand-in for `head` followed by `tail`, which stands in for that many digits. */
uint64_t word_cycle_join(const WordCycle *self, uint64_t head, uint64_t tail, uint64_t tail_digits);
