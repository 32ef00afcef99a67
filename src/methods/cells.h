/* A packed array of values. */
#pragma once

#include "base/bits.h"
#include "base/context.h"

/* In bits. Where it is 1, a set bit is a losing pile. */
typedef enum { BIT_CELLS = 1, BYTE_CELLS = 8, SHORT_CELLS = 16, WIDE_CELLS = 32 } CellWidth;

typedef struct {
    void *data;
    CellWidth width;
    uint32_t bias; /* added to each stored value, so that a zeroed cell can stand for no pile at all */
} Cells;

static inline uint32_t cell_value(Cells cells, uint64_t index) {
    switch (cells.width) {
    case BIT_CELLS: return !bit_get(cells.data, index);
    case BYTE_CELLS: return ((const uint8_t *)cells.data)[index] - cells.bias;
    case SHORT_CELLS: return ((const uint16_t *)cells.data)[index] - cells.bias;
    case WIDE_CELLS: break;
    }
    return ((const uint32_t *)cells.data)[index] - cells.bias;
}

static inline void cell_store(Cells cells, uint64_t index, uint32_t value) {
    assert(cells.width == BIT_CELLS || value + (uint64_t)cells.bias <= low_bits(cells.width));
    switch (cells.width) {
    case BIT_CELLS: (value ? bit_clear : bit_set)(cells.data, index); break;
    case BYTE_CELLS: ((uint8_t *)cells.data)[index] = (uint8_t)(value + cells.bias); break;
    case SHORT_CELLS: ((uint16_t *)cells.data)[index] = (uint16_t)(value + cells.bias); break;
    case WIDE_CELLS: ((uint32_t *)cells.data)[index] = value + cells.bias; break;
    }
}

/* Lowers `*index` to the last cell, not below `least`, that has the value. */
bool cells_find_last(Cells cells, uint64_t least, uint64_t value, uint64_t *index);

/* Copies the values of `count` cells from `first` on. */
void cells_unpack(Cells cells, uint64_t first, uint64_t count, uint32_t *values);

uint64_t cells_count_losing(Cells cells, uint64_t first, uint64_t end);
