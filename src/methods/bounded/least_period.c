/* From a repeated state to the least period and preperiod, by running two tapes side by side. */
#include "base/period.h"
#include "methods/bounded/repeat.h"

typedef struct {
    Tape *behind, *ahead;
    uint64_t start; /* of the repeat */
} Pair;

/* Gives 1 + the last of `count` piles from `first` that differs from the one `shift` later, or 0 if none
 * does. */
static Status last_difference(const Pair *pair, uint64_t first, uint64_t count, uint64_t shift,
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

/* In step with the clauses, one window of agreement lasts for ever. Else it takes a whole period. */
static Status is_period(const void *data, uint64_t known, uint64_t shift, bool *holds) {
    const Pair *const pair = data;
    const Plan *const plan = pair->behind->stepper.plan;
    const uint64_t length = shift % plan->schedule.cycle ? known : min_word(known, plan->window);
    uint64_t after = 0;
    for (uint64_t done = 0; !after && done < length; done += TAPE_STRETCH)
        TRY(last_difference(pair, pair->start + done, min_word(length - done, TAPE_STRETCH), shift, &after));
    *holds = !after;
    return OK;
}

static Status reduce(const Repeat *repeat, const Pair *pair, uint64_t *preperiod, uint64_t *period) {
    *period = repeat->period;
    TRY(reduce_period(is_period, pair, period));
    /* Every period has the same preperiod, and the repeat's is in step with the clauses. */
    const Plan *const plan = pair->behind->stepper.plan;
    *preperiod = 0;
    for (uint64_t first = 0; first < repeat->start; first += TAPE_STRETCH) {
        if (first >= max_word(*preperiod + plan->window, plan->schedule.threshold))
            break;
        uint64_t after;
        TRY(last_difference(pair, first, min_word(repeat->start - first, TAPE_STRETCH), repeat->period,
                            &after));
        *preperiod = max_word(*preperiod, after);
    }
    return OK;
}

Status least_period(const Repeat *repeat, Tape *tape, uint64_t *preperiod, uint64_t *period) {
    Tape second = tape_new(tape->stepper.context, tape->stepper.plan, tape->saved);
    tape->stepper.goal = second.stepper.goal = 2 * repeat->start + 2 * repeat->period;
    const Status status = reduce(repeat, &(Pair){tape, &second, repeat->start}, preperiod, period);
    tape_free(&second);
    return status;
}
