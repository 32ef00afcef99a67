/* Windows are saved as landmarks, ever further apart, and a rolling hash of the latest window is looked up
 * among theirs. A hash only suggests a repeat; the comparison proves it. */
#include "methods/bounded/repeat.h"

enum { FILTER_BITS = 17 };

/* The landmarks together take at most one part in this many of the memory budget. */
enum { MEMORY_SHARE = 16 };

static const uint64_t multiplier = 0x9E3779B97F4A7C15;

static uint64_t mix(uint64_t word) {
    const DoubleWord product = (DoubleWord)word * 0xD6E8FEB86659FD93;
    return (uint64_t)product ^ (uint64_t)(product >> 64);
}

static uint64_t filter_bit(uint64_t hash) {
    return hash >> (64 - FILTER_BITS);
}

static uint64_t cells_per_word(const Plan *plan) {
    return 64 / plan->width;
}

/* A state is a window but for its first word, which leaves room to shift it. */
static uint64_t state_words(const Plan *plan) {
    return plan->window / cells_per_word(plan) - 1;
}

static const uint64_t *words_before(const Tape *tape, uint64_t pile) {
    return (const uint64_t *)tape->cells.data + (pile - tape->base) / cells_per_word(tape->plan);
}

/* Word `index` of the state that ends `shift` cells before the window's end. */
static uint64_t shifted_word(const Plan *plan, const uint64_t *window, uint64_t shift, uint64_t index) {
    return bits_at(window, 64 * (index + 1) - shift * plan->width);
}

static Status add_landmark(Repeat *repeat, const Tape *tape) {
    Context *const context = tape->context;
    const Plan *const plan = tape->plan;
    const uint64_t words = state_words(plan);
    const size_t most = max_word(
        1, min_word(MOST_LANDMARKS, context->max_memory / MEMORY_SHARE / sizeof(uint64_t) / (words + 1)));
    Landmark *const landmark = &repeat->landmarks[repeat->landmark_count % most];
    TRY(ALLOCATE(context, repeat->filter, (1U << FILTER_BITS) / 64));
    TRY(ALLOCATE(context, landmark->words, words + 1));
    memcpy(landmark->words, words_before(tape, repeat->scanned), (words + 1) * sizeof(uint64_t));
    landmark->pile = repeat->scanned;
    for (uint64_t i = 0; !repeat->landmark_count && i < words; i++)
        repeat->dropped_weight = (i ? repeat->dropped_weight : 1) * multiplier;
    for (uint64_t shift = 0; shift < cells_per_word(plan); shift++) {
        uint64_t hash = 0;
        for (uint64_t i = 0; i < words; i++)
            hash = hash * multiplier + mix(shifted_word(plan, landmark->words, shift, i));
        landmark->hashes[shift] = hash;
        bit_set(repeat->filter, filter_bit(hash));
    }
    budget_count(context, words * cells_per_word(plan));
    repeat->hash = landmark->hashes[0];
    repeat->landmark_count++;
    repeat->next_landmark = 2 * repeat->scanned;
    return OK;
}

static bool matches_landmark(Repeat *repeat, const Plan *plan, const uint64_t *window, uint64_t pile,
                             uint64_t hash) {
    for (const Landmark *mark = repeat->landmarks; mark < repeat->landmarks + MOST_LANDMARKS && mark->words;
         mark++)
        for (uint64_t shift = pile == mark->pile; shift < cells_per_word(plan); shift++) {
            const uint64_t distance = pile - mark->pile + shift;
            if (mark->hashes[shift] != hash || distance % plan->schedule.cycle)
                continue;
            uint64_t same = 0;
            while (same < state_words(plan) &&
                   window[same + 1] == shifted_word(plan, mark->words, shift, same))
                same++;
            if (same == state_words(plan)) {
                repeat->start = mark->pile - shift;
                repeat->period = distance;
                assert(repeat->start >= plan->schedule.threshold && repeat->start >= plan->largest &&
                       distance > 0);
                return true;
            }
        }
    return false;
}

static void scan(Repeat *repeat, const Tape *tape, uint64_t end) {
    const Plan *const plan = tape->plan;
    const uint64_t words = state_words(plan);
    const uint64_t step = cells_per_word(plan);
    const uint64_t *window = words_before(tape, repeat->scanned);
    uint64_t hash = repeat->hash;
    for (uint64_t pile = repeat->scanned; pile < end; pile += step, window++) {
        if (bit_get(repeat->filter, filter_bit(hash)) && matches_landmark(repeat, plan, window, pile, hash))
            return;
        hash = hash * multiplier + mix(window[words + 1]) - mix(window[1]) * repeat->dropped_weight;
    }
    repeat->hash = hash;
    repeat->scanned = end;
}

Status repeat_search(Repeat *repeat, Tape *tape, uint64_t end) {
    const Plan *const plan = tape->plan;
    if (!repeat->scanned) /* Even shifted, a state must lie past the clauses' threshold. */
        repeat->scanned = repeat->next_landmark =
            max_word(round_up(plan->schedule.threshold, 64) + 64, plan->window);
    while (!repeat->period && repeat->scanned < end) {
        const uint64_t stretch = min_word(round_up(repeat->scanned / 2, 64), TAPE_STRETCH);
        TRY(tape_cover(tape, repeat->scanned, repeat->scanned + stretch));
        if (repeat->scanned >= repeat->next_landmark)
            TRY(add_landmark(repeat, tape));
        scan(repeat, tape, repeat->scanned + stretch);
    }
    return OK;
}

void repeat_free(Context *context, Repeat *repeat) {
    for (size_t i = 0; i < MOST_LANDMARKS; i++)
        release(context, repeat->landmarks[i].words);
    release(context, repeat->filter);
}
