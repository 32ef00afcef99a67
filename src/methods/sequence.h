/* Tables of values in packed cells, and the period that carries a table on for ever. */
#pragma once

#include "analysis/rule.h"
#include "analysis/runs.h"
#include "base/bits.h"
#include "proof/certificate.h"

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

/* The values of the piles below `count`. With a period, pile n >= preperiod has the value of n + period: the
 * cells 0,1,1,2,1,2 with preperiod 2 and period 2 go on 1,2,1,2,... */
typedef struct {
    Cells cells;
    uint64_t count;
    uint64_t preperiod, period; /* a period of 0: none is known */
} Sequence;

/* The pile is stored, or there is a period. */
static inline uint32_t sequence_at(const Sequence *sequence, uint64_t pile) {
    if (pile >= sequence->count && sequence->period)
        pile = sequence->preperiod + (pile - sequence->preperiod) % sequence->period;
    assert(pile < sequence->count);
    return cell_value(sequence->cells, pile);
}

/* The pile if it is below `floor`; else the least from `floor` on that agrees with it mod `period`. */
static inline uint64_t representative(mpz_srcptr pile, uint64_t floor, uint64_t period) {
    if (clamp_to_word(pile, floor) < floor)
        return mpz_get_ui(pile);
    return floor + (remainder_by(pile, period) + period - floor % period) % period;
}

/* The stored pile that stands for this one. */
static inline uint64_t sequence_index(const Sequence *sequence, mpz_srcptr pile) {
    const uint64_t word = clamp_to_word(pile, sequence->count);
    return word < sequence->count ? word : representative(pile, sequence->preperiod, sequence->period);
}

static inline uint32_t sequence_value(const Sequence *sequence, mpz_srcptr pile) {
    return sequence_at(sequence, sequence_index(sequence, pile));
}

void sequence_count_losing(const Sequence *sequence, mpz_srcptr end, mpz_ptr count);

/* Gives it the period and preperiod of its stored values that have the least sum, if that is at most `most`;
 * else no period. That is only what the values show, and proves nothing. */
Status sequence_find_period(Context *context, Sequence *sequence, uint64_t most);

/* Gives the pattern the least period and preperiod of the outcomes, from any that the values have. */
void sequence_outcome_period(const Sequence *sequence, Pattern *pattern);

/* A `next_move` over stored cells, where `index` is the pile's. */
bool move_among_runs(Cells cells, uint64_t index, uint64_t pile, const Runs *moves, mpz_srcptr target,
                     Move *move);

/* Adds to an undecided message how far the table got, and passes the status on. */
Status stopped_at(Context *context, Status status, uint64_t count);
