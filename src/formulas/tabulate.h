/* A game's small positions, as rows. */
#pragma once

#include "formulas/rows.h"
#include "proof/tuple_verdict.h"

static inline WantedAnswer answer_for(Question question) {
    return asks_values(question) ? WANTS_NUMBER : WANTS_CONDITION;
}

/* The rows' first columns are the piles. Any others are parameters, which have these values. */
typedef struct {
    Rows *rows;
    size_t piles;
    PositionValue *value_of;
    void *data;
    const int64_t *parameters;
} Tabulator;

/* It adds no row if a number doesn't fit a word. */
Status tabulate_position(const Tabulator *self, const Integers *piles);

/* The side of a box of about so many positions. */
uint64_t side_of_box(size_t piles, uint64_t positions);

/* Every position whose piles are all below the side. */
Status tabulate_box(const Tabulator *self, uint64_t side);

/* A few thousand positions, whose piles each have up to some number of bits between these. */
Status tabulate_scattered(const Tabulator *self, unsigned fewest_bits, unsigned most_bits);

/* For a game with a proved pattern: long lines beside the axes, and positions of all sizes. */
Status tabulate_far(const Tabulator *self);
