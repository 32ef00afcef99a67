/* Distinct positions of a box, drawn at random and then put in order. */
#pragma once

#include "base/interner.h"
#include "base/random.h"

/* Set the first two members; zero the rest. */
typedef struct {
    Context *context;
    const takeaway_box *box;
    Interner keys; /* each pile has as many words as its range's end, the highest first, so keys sort as
                      positions do */
    KeyBuffer key;
    Key *sorted;
} DistinctPositions;

void distinct_free(DistinctPositions *positions);

#define DISTINCT_POSITIONS(name, context_, box_) \
    __attribute__((cleanup(distinct_free))) DistinctPositions name = {context_, .box = (box_)}

/* Draws a position of the box, evenly. */
Status draw_position(Context *context, Random *random, const takeaway_box *box, Integers *piles);

/* It is ignored if it is there already. */
Status distinct_add(DistinctPositions *positions, const Integers *piles);

/* After the last is added. */
Status distinct_sort(DistinctPositions *positions);

/* After that: the one that has so many before it. */
Status distinct_get(const DistinctPositions *positions, size_t index, Integers *piles);
