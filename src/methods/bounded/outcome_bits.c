/* Outcomes, 64 piles to a word. Near moves are pushed from each losing pile as one mask; far ones are pulled,
 * a word for each move or range. */
#include "methods/bounded/tape.h"

typedef uint64_t Words __attribute__((vector_size(8 * NEAR_WORDS), aligned(8), may_alias));

/* The piles of the word at `index` that a range of far moves takes to a losing pile. */
KERNEL_BODY uint64_t pull_range(const uint64_t *losing, uint64_t index, Run range, uint64_t *covered) {
    const uint64_t sources = bits_at(losing, index - range.first);
    const uint64_t length = range.last - range.first + 1;
    if (length == 1)
        return sources;
    uint64_t winning = sources;
    for (uint64_t spread = 1; spread < min_word(length, 64); spread *= 2)
        winning |= winning << min_word(spread, length - spread);
    if (*covered > index)
        winning |= low_bits(*covered - index);
    if (sources)
        *covered = index + highest_bit(sources) + length;
    return winning;
}

KERNEL_BODY void step(const Plan *plan, uint64_t *covered, uint64_t *losing, uint64_t index, uint64_t end) {
    Words pending = {0};
    for (uint64_t word = index / 64 - NEAR_WORDS; word < index / 64; word++) {
        pending = (Words){pending[1], pending[2], pending[3], 0};
        for (uint64_t piles = losing[word]; piles; piles &= piles - 1)
            pending |= *(const Words *)plan->ahead[lowest_bit(piles)];
    }
    for (; index < end; index += 64) {
        uint64_t winning = pending[0];
        pending = (Words){pending[1], pending[2], pending[3], 0};
        for (size_t i = 0; i < plan->far.count; i++)
            winning |= pull_range(losing, index, plan->far.items[i], &covered[i]);
        uint64_t found = 0;
        for (uint64_t open = ~winning; open;) {
            const unsigned place = lowest_bit(open);
            found |= open & -open;
            open &= ~(plan->here << place);
            pending |= *(const Words *)plan->ahead[place];
        }
        losing[index / 64] = found;
    }
}

TUNED static void step_tuned(const Plan *plan, uint64_t *covered, uint64_t *losing, uint64_t index,
                             uint64_t end) {
    step(plan, covered, losing, index, end);
}

Status step_outcome_bits(Tape *tape, uint64_t count) {
    const Plan *const plan = tape->plan;
    const uint64_t index = tape_index(tape, tape->end);
    TRY(ALLOCATE(tape->context, tape->covered, plan->far.count));
    for (size_t i = 0; !tape->in_step && i < plan->far.count; i++) {
        const Run range = plan->far.items[i];
        uint64_t last = index - range.first - 1;
        const bool any = cells_find_last(tape->cells, index - range.last, 0, &last);
        tape->covered[i] = any ? last + range.last + 1 : 0;
    }
    if (tape->context->portable)
        step(plan, tape->covered, tape->cells.data, index, index + count);
    else
        step_tuned(plan, tape->covered, tape->cells.data, index, index + count);
    budget_count(tape->context, count / 64 * (8 + plan->far.count));
    return OK;
}
