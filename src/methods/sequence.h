/* Values stored from pile 0, and perhaps a period that extends them. */
#pragma once

#include "analysis/runs.h"
#include "methods/cells.h"
#include "methods/strategy.h"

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

static inline uint32_t sequence_value(const Sequence *sequence, mpz_srcptr pile) {
    const uint64_t word = clamp_to_word(pile, sequence->count);
    return sequence_at(sequence, word < sequence->count
                                     ? word
                                     : representative(pile, sequence->preperiod, sequence->period));
}

void sequence_count_losing(const Sequence *sequence, mpz_srcptr end, mpz_ptr count);

/* Finds the period and preperiod of the stored values with the least sum, if that is at most `most`. */
Status sequence_find_period(Context *context, const Sequence *sequence, uint64_t most, uint64_t *preperiod,
                            uint64_t *period);

/* The least period and preperiod of the outcomes, from those of the nim-values. */
void sequence_outcome_period(const Sequence *sequence, uint64_t *preperiod, uint64_t *period);

/* A `next_move` over stored cells, where `index` is the pile's. */
bool move_among_runs(Cells cells, uint64_t index, uint64_t pile, const Runs *moves, mpz_srcptr target,
                     Move *move);

/* Adds to an undecided message how far the table got, and passes the status on. */
Status stopped_at(Context *context, Status status, uint64_t count);
