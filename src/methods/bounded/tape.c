#include "methods/bounded/tape.h"

#include "base/budget.h"
#include "base/memory.h"

enum { MOST_SAVED_STATES = 1024, COMFORTABLE_BYTES = 8 << 20 };

/* The bit kernel doesn't read the clock, so with many moves it takes short steps. */
enum { MANY_FAR_MOVES = 1024, SHORT_STEP = 256 };

/* The first buffer has this many cells past its window, and an eighth of the window more. That slack costs
 * nothing until it is used, and saves a small pile from copying a large window. */
enum { FIRST_SLACK = 512 };

Tape tape_new(Context *context, const Plan *plan, SavedStates *saved) {
    if (!saved->spacing)
        saved->spacing = max_word(TAPE_STRETCH, 8 * plan->window);
    return (Tape){.stepper = {.context = context, .plan = plan},
                  .saved = saved,
                  .cells = {NULL, plan->width, plan->width != BIT_CELLS}};
}

void tape_free(Tape *tape) {
    stepper_free(&tape->stepper);
    release(tape->stepper.context, tape->cells.data);
}

static size_t bytes_of(const Tape *tape, uint64_t cells) {
    return cells / 8 * tape->cells.width;
}

static uint8_t *window_before(const Tape *tape, uint64_t pile) {
    return (uint8_t *)tape->cells.data + bytes_of(tape, pile - tape->base);
}

/* The share of the memory budget that the buffer, or the saved states, may take by choice. */
static size_t comfortable_bytes(const Tape *tape) {
    return min_word(COMFORTABLE_BYTES, tape->stepper.context->max_memory / 8);
}

static Status save_state(Tape *tape) {
    SavedStates *const saved = tape->saved;
    const size_t size = bytes_of(tape, tape->stepper.plan->window);
    TRY(RESERVE(tape->stepper.context, saved->states, (saved->count + 1) * size));
    memcpy(saved->states + saved->count++ * size, window_before(tape, tape->end), size);
    if (saved->count % 2 == 0 &&
        (saved->count == MOST_SAVED_STATES || saved->count * size > comfortable_bytes(tape))) {
        saved->count /= 2;
        saved->spacing *= 2;
        for (uint64_t i = 0; i < saved->count; i++)
            memcpy(saved->states + i * size, saved->states + (2 * i + 1) * size, size);
    }
    return OK;
}

static void restore_state(Tape *tape, uint64_t number) {
    assert(number <= tape->saved->count);
    const size_t size = bytes_of(tape, tape->stepper.plan->window);
    if (number)
        memcpy(tape->cells.data, tape->saved->states + (number - 1) * size, size);
    else
        memset(tape->cells.data, 0, size);
    tape->base = tape->end = number * tape->saved->spacing;
    tape->stepper.in_step = false;
}

/* Makes room for `count` more piles: by growing while that is comfortable, then by dropping those before
 * `keep`. */
static Status make_room(Tape *tape, uint64_t keep, uint64_t count) {
    const uint64_t window = tape->stepper.plan->window;
    const uint64_t base = min_word(keep, tape->end) / 64 * 64;
    const size_t bytes = bytes_of(tape, tape_index(tape, tape->end) + count);
    if (bytes > block_bytes(tape->cells.data) && 2 * bytes > comfortable_bytes(tape) &&
        base - tape->base >= window) {
        memmove(tape->cells.data, window_before(tape, base), bytes_of(tape, window + tape->end - base));
        tape->base = base;
        tape->stepper.in_step = false;
    }
    return block_reserve(tape->stepper.context, &tape->cells.data,
                         bytes_of(tape, tape_index(tape, tape->end) + count), 1, true);
}

static Status advance(Tape *tape, uint64_t count) {
    Stepper *const stepper = &tape->stepper;
    const uint64_t index = tape_index(tape, tape->end);
    assert(index % 64 == 0 && count % 64 == 0 &&
           bytes_of(tape, index + count) <= block_bytes(tape->cells.data));
    const Status status = tape->cells.width == BIT_CELLS
                              ? step_outcome_bits(stepper, tape->cells.data, index, count)
                              : step_values(stepper, tape->cells, index, tape->end, count);
    stepper->in_step = status == OK;
    if (status == OK)
        tape->end += count;
    return status;
}

Status tape_fetch(Tape *tape, uint64_t first, uint64_t end) {
    Context *const context = tape->stepper.context;
    const Plan *const plan = tape->stepper.plan;
    SavedStates *const saved = tape->saved;
    const uint64_t first_cells = plan->window + round_up(plan->window / 8, 64) + FIRST_SLACK;
    if (!tape->cells.data)
        TRY(block_reserve(context, &tape->cells.data, bytes_of(tape, first_cells), 1, false));
    const uint64_t nearest = min_word(first / saved->spacing, saved->count);
    if (first < tape->base || nearest * saved->spacing > tape->end)
        restore_state(tape, nearest);
    const uint64_t longest_step = plan->far.count > MANY_FAR_MOVES ? SHORT_STEP : TAPE_STRETCH;
    while (tape->end < end) {
        if (tape->end == (saved->count + 1) * saved->spacing)
            TRY(save_state(tape));
        const uint64_t wanted = min_word(round_up(end - tape->end, 64), longest_step);
        const uint64_t count = min_word(wanted, (saved->count + 1) * saved->spacing - tape->end);
        TRY(make_room(tape, first, count));
        TRY(advance(tape, count));
        TRY(budget_spend(context, 0, tape->end, tape->stepper.goal));
    }
    return OK;
}
