/* Which piles of a stretch have a move to a layer's members. */
#pragma once

#include "methods/table/layer.h"

typedef struct {
    uint64_t *bits;
    uint64_t start, count; /* of the piles; multiples of BLOCK */
} Marks;

/* The open piles of that word of the marks that aren't marked. */
static inline uint64_t unmarked(const Layer *layer, const Marks *marks, uint64_t word) {
    return (layer->open ? layer->open[(marks->start - layer->start) / 64 + word] : UINT64_MAX) &
           ~marks->bits[word];
}

/* Marks the open piles that have a move to a member from `first` to before `end`. It may read member bits up
 * to the marks' count past that end. False if there are too many of both members and moves. */
bool mark_winners(const Layer *layer, const Members *known, const Marks *marks, uint64_t first, uint64_t end);
