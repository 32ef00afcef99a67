#include "methods/bounded/tape.h"

enum { MOST_SAVED_STATES = 1024, COMFORTABLE_BYTES = 8 << 20 };

/* The bit kernel doesn't read the clock, so with many moves it takes short steps. */
enum { MANY_FAR_MOVES = 1024, SHORT_STEP = 256 };

/* The first buffer has this many cells past its window, and an eighth of the window more. That slack costs
 * nothing until it is used, and saves a small pile from copying a large window. */
enum { FIRST_SLACK = 512 };

void tape_free(Tape *tape) {
    mexes_free(tape->context, tape->mexes);
    release(tape->context, tape->covered);
    release(tape->context, tape->cells.data);
}

static size_t bytes_of(const Tape *tape, uint64_t cells) {
    return cells / 8 * tape->cells.width;
}

static uint8_t *window_before(const Tape *tape, uint64_t pile) {
    return (uint8_t *)tape->cells.data + bytes_of(tape, pile - tape->base);
}

/* The share of the memory budget that the buffer, or the saved states, may take by choice. */
static size_t comfortable_bytes(const Tape *tape) {
    return min_word(COMFORTABLE_BYTES, tape->context->max_memory / 8);
}

static Status save_state(Tape *tape) {
    Plan *const plan = tape->plan;
    const size_t size = bytes_of(tape, plan->window);
    TRY(RESERVE(tape->context, plan->saved, (plan->saved_count + 1) * size));
    memcpy(plan->saved + plan->saved_count++ * size, window_before(tape, tape->end), size);
    if (plan->saved_count % 2 == 0 &&
        (plan->saved_count == MOST_SAVED_STATES || plan->saved_count * size > comfortable_bytes(tape))) {
        plan->saved_count /= 2;
        plan->spacing *= 2;
        for (uint64_t i = 0; i < plan->saved_count; i++)
            memcpy(plan->saved + i * size, plan->saved + (2 * i + 1) * size, size);
    }
    return OK;
}

static void restore_state(Tape *tape, uint64_t number) {
    assert(number <= tape->plan->saved_count);
    const size_t size = bytes_of(tape, tape->plan->window);
    if (number)
        memcpy(tape->cells.data, tape->plan->saved + (number - 1) * size, size);
    else
        memset(tape->cells.data, 0, size);
    tape->base = tape->end = number * tape->plan->spacing;
    tape->in_step = false;
}

/* Makes room for `count` more piles: by growing while that is comfortable, then by dropping those before
 * `keep`. */
static Status make_room(Tape *tape, uint64_t keep, uint64_t count) {
    const uint64_t window = tape->plan->window;
    const uint64_t base = min_word(keep, tape->end) / 64 * 64;
    const size_t bytes = bytes_of(tape, tape_index(tape, tape->end) + count);
    if (bytes > block_bytes(tape->cells.data) && 2 * bytes > comfortable_bytes(tape) &&
        base - tape->base >= window) {
        memmove(tape->cells.data, window_before(tape, base), bytes_of(tape, window + tape->end - base));
        tape->base = base;
        tape->in_step = false;
    }
    return block_reserve(tape->context, &tape->cells.data,
                         bytes_of(tape, tape_index(tape, tape->end) + count), 1, true);
}

Status tape_fetch(Tape *tape, uint64_t first, uint64_t end) {
    Plan *const plan = tape->plan;
    if (!tape->cells.data) {
        const uint64_t cells = plan->window + round_up(plan->window / 8, 64) + FIRST_SLACK;
        tape->cells = (Cells){NULL, plan->width, plan->width != BIT_CELLS};
        TRY(block_reserve(tape->context, &tape->cells.data, bytes_of(tape, cells), 1, false));
    }
    const uint64_t nearest = min_word(first / plan->spacing, plan->saved_count);
    if (first < tape->base || nearest * plan->spacing > tape->end)
        restore_state(tape, nearest);
    const uint64_t longest_step = plan->far.count > MANY_FAR_MOVES ? SHORT_STEP : TAPE_STRETCH;
    while (tape->end < end) {
        if (tape->end == (plan->saved_count + 1) * plan->spacing)
            TRY(save_state(tape));
        const uint64_t wanted = min_word(round_up(end - tape->end, 64), longest_step);
        const uint64_t count = min_word(wanted, (plan->saved_count + 1) * plan->spacing - tape->end);
        TRY(make_room(tape, first, count));
        const Status status = (plan->width == BIT_CELLS ? step_outcome_bits : step_values)(tape, count);
        tape->in_step = status == OK;
        TRY(status);
        tape->end += count;
        TRY(budget_spend(tape->context, 0, tape->end, tape->goal));
    }
    return OK;
}
