/* A packed array of values. */
#pragma once

#include "base/bits.h"
#include "base/context.h"

typedef struct {
    void *data;
    unsigned width; /* in bits: 8, 16 or 32; or 1, where a set bit is a losing pile */
    uint32_t bias;  /* added to each stored value, so that a zeroed cell can stand for no pile at all */
} Cells;

static inline uint32_t cell_value(Cells cells, uint64_t index) {
    switch (cells.width) {
    case 1: return !bit_get(cells.data, index);
    case 8: return ((const uint8_t *)cells.data)[index] - cells.bias;
    case 16: return ((const uint16_t *)cells.data)[index] - cells.bias;
    default: return ((const uint32_t *)cells.data)[index] - cells.bias;
    }
}

static inline void cell_store(Cells cells, uint64_t index, uint32_t value) {
    assert(cells.width == 1 || value + (uint64_t)cells.bias <= low_bits(cells.width));
    switch (cells.width) {
    case 1: (value ? bit_clear : bit_set)(cells.data, index); break;
    case 8: ((uint8_t *)cells.data)[index] = (uint8_t)(value + cells.bias); break;
    case 16: ((uint16_t *)cells.data)[index] = (uint16_t)(value + cells.bias); break;
    default: ((uint32_t *)cells.data)[index] = value + cells.bias; break;
    }
}

/* Lowers `*index` to the last cell, not below `least`, that has the value. */
bool cells_find_last(Cells cells, uint64_t least, uint64_t value, uint64_t *index);

/* Copies the values of `count` cells from `first` on. */
void cells_unpack(Cells cells, uint64_t first, uint64_t count, uint32_t *values);

uint64_t cells_count_losing(Cells cells, uint64_t first, uint64_t end);
