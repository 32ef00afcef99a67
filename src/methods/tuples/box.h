/* A table over a box of positions: each pile runs from 0 to before its side. A row is the positions that
 * differ only in the last pile. */
#pragma once

#include "base/bits.h"
#include "base/integer.h"

enum { MOST_TABLE_PILES = 12 };

#define MOST_CELLS ((uint64_t)1 << 40)

typedef enum { MEASURE_OUTCOME, MEASURE_NIM_VALUE, MEASURE_LENGTH } Measure;

enum { MEASURE_COUNT = MEASURE_LENGTH + 1 };

/* A position's cell is the sum of its piles times their strides. */
typedef struct {
    size_t count;
    uint64_t sides[MOST_TABLE_PILES], strides[MOST_TABLE_PILES];
    uint64_t cells; /* MOST_CELLS, if they are that many or more */
} Box;

/* Each row starts at a multiple of `alignment`. */
static inline Box box_of(size_t count, const uint64_t *sides, uint64_t alignment) {
    Box box = {count, .cells = 1};
    for (size_t i = count; i-- > 0;) {
        const uint64_t side = min_word(sides[i], MOST_CELLS);
        const DoubleWord cells = (DoubleWord)box.cells * (i + 1 == count ? round_up(side, alignment) : side);
        box.sides[i] = side;
        box.strides[i] = box.cells;
        box.cells = cells < MOST_CELLS ? (uint64_t)cells : MOST_CELLS;
    }
    return box;
}

static inline uint64_t box_cell(const Box *box, const int64_t *piles) {
    uint64_t cell = 0;
    for (size_t i = 0; i < box->count; i++)
        cell += (uint64_t)piles[i] * box->strides[i];
    return cell;
}

static inline void box_piles(const Box *box, uint64_t cell, int64_t *piles) {
    for (size_t i = 0; i < box->count; i++) {
        piles[i] = (int64_t)(cell / box->strides[i]);
        cell %= box->strides[i];
    }
}

static inline bool box_holds(const Box *box, const int64_t *piles) {
    for (size_t i = 0; i < box->count; i++)
        if ((uint64_t)piles[i] >= box->sides[i])
            return false;
    return true;
}

/* Steps the first `count` piles on, the last fastest, each from 0 to before its side. False after the last.
 */
static inline bool next_piles(size_t count, const uint64_t *sides, int64_t *piles) {
    for (; count && (uint64_t)++piles[count - 1] == sides[count - 1]; count--)
        piles[count - 1] = 0;
    return count > 0;
}

/* A position of the box as one word, so that all its piles are compared at once. Each has a field, and above
 * that a guard bit, which a subtraction clears if the field is too small. */
typedef struct {
    unsigned shifts[MOST_TABLE_PILES];
    uint64_t guards;
} Packing;

static inline Packing packing_of(const Box *box) {
    Packing packing = {.guards = 0};
    for (unsigned i = (unsigned)box->count, shift = 0; i-- > 0; shift++) {
        packing.shifts[i] = shift;
        shift += box->sides[i] > 1 ? highest_bit(box->sides[i] - 1) + 1 : 0;
        packing.guards |= (uint64_t)1 << shift;
    }
    return packing;
}

static inline uint64_t pack_piles(const Packing *packing, size_t count, const int64_t *piles) {
    uint64_t packed = 0;
    for (size_t i = 0; i < count; i++)
        packed |= (uint64_t)piles[i] << packing->shifts[i];
    return packed;
}

/* Whether each pile is at least its amount. */
static inline bool has_enough(uint64_t guards, uint64_t piles, uint64_t amounts) {
    return (((piles | guards) - amounts) & guards) == guards;
}

/* What a cell holds. A settled one has its value in the bits below SETTLED; a length is kept as its score. */
enum { CELL_UNKNOWN, CELL_OPEN, BYTE_SETTLED = 0x80 };
#define SETTLED ((uint32_t)1 << 31)

/* It has one of the three arrays. */
typedef struct {
    Box box;
    uint64_t *losing_bits;
    uint8_t *outcomes;
    uint32_t *values;
} TupleTable;

static inline uint32_t table_entry(const TupleTable *table, uint64_t cell) {
    if (table->losing_bits)
        return SETTLED | !bit_get(table->losing_bits, cell);
    if (table->values)
        return table->values[cell];
    return table->outcomes[cell] & BYTE_SETTLED ? SETTLED | (table->outcomes[cell] & 1U) : CELL_UNKNOWN;
}
