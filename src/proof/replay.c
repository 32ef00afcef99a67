#include "proof/replay.h"

#include "base/bits.h"
#include "base/budget.h"

/* What a pile costs beside its moves; and beside that, where its class must be found, or its moves listed. */
enum { STEPS_PER_PILE = 4, STEPS_PER_CLASS = 8, STEPS_PER_LISTED_RANGE = 64 };

enum { PILES_PER_BATCH = 256 };

void replay_free(Replay *replay) {
    release(replay->game->context, replay->reached);
    release(replay->game->context, replay->values);
}

/* From the largest amount down, since where few piles lose, they are the small ones. */
static bool reaches_loss(const Runs *amounts, const uint32_t *values, uint64_t index, uint64_t *steps) {
    for (size_t i = amounts->count; i-- > 0;)
        for (uint64_t amount = min_word(amounts->items[i].last, index); amount >= amounts->items[i].first;
             amount--, ++*steps)
            if (!values[index - amount])
                return true;
    return false;
}

/* Each earlier value has been replayed, and room was then made for it in `reached`. */
static uint32_t least_not_reached(uint64_t *reached, const Runs *amounts, const uint32_t *values,
                                  uint64_t index, uint64_t *steps) {
    uint64_t small_values = 0; /* a bit for each that is reached */
    for (size_t i = 0; i < amounts->count; i++)
        for (uint64_t amount = min_word(amounts->items[i].last, index); amount >= amounts->items[i].first;
             amount--, ++*steps) {
            const uint32_t value = values[index - amount];
            if (value < 64)
                small_values |= (uint64_t)1 << value;
            else
                reached[value] = index + 1;
        }
    uint32_t mex = ~small_values ? lowest_bit(~small_values) : 64;
    while (mex >= 64 && reached[mex] == index + 1)
        mex++;
    return mex;
}

Status replay_pile(Replay *replay, PileClass *piles, const uint32_t *values, uint64_t index, bool *is_right) {
    Runs amounts = piles->amounts;
    uint64_t steps = STEPS_PER_PILE;
    if (piles->listed_to < piles->largest || index < piles->largest)
        TRY(class_amounts(replay->game, piles, index, &amounts));
    const uint32_t mex = asks_values(replay->question)
                             ? least_not_reached(replay->reached, &amounts, values, index, &steps)
                             : reaches_loss(&amounts, values, index, &steps);
    *is_right = values[index] == value_from_mex(replay->question, mex, amounts.count > 0);
    replay->steps += steps + (piles->is_constant ? 0 : STEPS_PER_LISTED_RANGE * (1 + amounts.count));
    return mex < 63 ? OK : RESERVE(replay->game->context, replay->reached, (size_t)mex + 2);
}

static Status replay_batch(Replay *replay, const uint32_t *values, uint64_t first, uint64_t end) {
    PileClasses *const game = replay->game;
    const uint64_t steps_before = clause_index_steps(game->store.index);
    const bool has_one_class = classes_are_one(game);
    PileClass *piles = NULL;
    for (uint64_t pile = first; pile < end; pile++) {
        bool is_right;
        if (!piles || !has_one_class)
            TRY(class_of(game, WORD(pile), &piles));
        TRY(replay_pile(replay, piles, values, pile, &is_right));
        if (!is_right)
            return REJECT(game->context, "a replay gives pile %lu another value", pile);
    }
    replay->steps += clause_index_steps(game->store.index) - steps_before +
                     (has_one_class ? 0 : STEPS_PER_CLASS * (end - first));
    return OK;
}

/* Stored values serve as far as they go. Others are copied, for twice as many piles each time. */
static Status claimed_values(Replay *replay, const Certificate *certificate, uint64_t needed, uint64_t count,
                             const uint32_t **values) {
    const Pattern *const pattern = &certificate->pattern;
    *values = pattern->values;
    if (pattern->values && needed <= pattern_length(pattern))
        return OK;
    if (needed > block_bytes(replay->values) / sizeof *replay->values) {
        TRY(ALLOCATE(replay->game->context, replay->values, min_word(2 * needed, count)));
        TRY(certificate_values(replay->game->context, certificate, min_word(2 * needed, count),
                               replay->values));
    }
    *values = replay->values;
    return OK;
}

Status replay_from_0(Check *check, PileClasses *game, const Certificate *certificate, uint64_t count,
                     uint64_t most_steps) {
    REPLAY(replay, game, certificate->question);
    const bool fits = certificate_has_values(certificate) && count <= most_steps / STEPS_PER_PILE &&
                      !is_short_of_memory(check->context, count > memory_left(check->context) / 16);
    const uint64_t end = fits ? count : min_word(count, FIRST_STORED);
    uint64_t done = 0;
    /* Past the first piles it goes on only while their cost so far promises an end. */
    while (done < end &&
           (replay.steps < FIRST_PILES_STEPS || (fits && replay.steps / done <= most_steps / count))) {
        const uint64_t next = min_word(done + PILES_PER_BATCH, end);
        const uint64_t steps_before = replay.steps;
        const uint32_t *values;
        TRY(claimed_values(&replay, certificate, next, end, &values));
        TRY(replay_batch(&replay, values, done, next));
        TRY(budget_spend(check->context, replay.steps - steps_before, done = next, end));
    }
    if (done < count || !fits)
        trust_method(check, done);
    return OK;
}
