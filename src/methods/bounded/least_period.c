/* From a repeated state to the least period and preperiod, by running two tapes side by side. */
#include "base/period.h"
#include "methods/bounded/repeat.h"

typedef struct {
    Tape *behind, *ahead;
    uint64_t start; /* of the repeat */
} TapePair;

/* Gives 1 + the last of `count` piles from `first` that differs from the one `shift` later, or 0 if none
 * does. */
static Status last_difference(const TapePair *pair, uint64_t first, uint64_t count, uint64_t shift,
                              uint64_t *after) {
    /* While everything is still in one buffer, the second tape is never started. */
    Tape *const ahead = pair->behind->base <= first && first + shift + count <= pair->behind->end
                            ? pair->behind
                            : pair->ahead;
    TRY(tape_cover(pair->behind, first, first + count));
    TRY(tape_cover(ahead, first + shift, first + shift + count));
    const Cells a = pair->behind->cells;
    const Cells b = ahead->cells;
    const uint64_t i = tape_index(pair->behind, first);
    const uint64_t j = tape_index(ahead, first + shift);
    const uint64_t per_word = 64 / a.width;
    while (count >= per_word && bits_at(a.data, (i + count - per_word) * a.width) ==
                                    bits_at(b.data, (j + count - per_word) * a.width))
        count -= per_word;
    while (count && cell_value(a, i + count - 1) == cell_value(b, j + count - 1))
        count--;
    *after = count ? first + count : 0;
    return OK;
}

/* If the shift is a multiple of the clauses' cycle, one window that agrees with its shifted copy is enough.
 * Otherwise a whole known period must agree. */
static Status is_period(const void *data, uint64_t known, uint64_t shift, bool *holds) {
    const TapePair *const pair = data;
    const Plan *const plan = pair->behind->plan;
    const uint64_t length = shift % plan->schedule.cycle ? known : min_word(known, plan->window);
    uint64_t after = 0;
    for (uint64_t done = 0; !after && done < length; done += TAPE_STRETCH)
        TRY(last_difference(pair, pair->start + done, min_word(length - done, TAPE_STRETCH), shift, &after));
    *holds = !after;
    return OK;
}

Status least_period(const Repeat *repeat, Tape *tape, uint64_t *preperiod, uint64_t *period) {
    tape->goal = 2 * repeat->start + 2 * repeat->period;
    __attribute__((cleanup(tape_free))) Tape second = {tape->context, tape->plan, .goal = tape->goal};
    const TapePair *const pair = &(TapePair){tape, &second, repeat->start};
    *period = repeat->period;
    TRY(reduce_period(is_period, pair, period));
    /* Every period has the same preperiod, and the repeat's is in step with the clauses. */
    *preperiod = 0;
    for (uint64_t first = 0; first < repeat->start; first += TAPE_STRETCH) {
        if (first >= max_word(*preperiod + tape->plan->window, tape->plan->schedule.threshold))
            break;
        uint64_t after;
        TRY(last_difference(pair, first, min_word(repeat->start - first, TAPE_STRETCH), repeat->period,
                            &after));
        *preperiod = max_word(*preperiod, after);
    }
    return OK;
}
