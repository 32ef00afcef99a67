/* Nim-values that repeat with a rise, where all amounts but a few are moves. */
#include "base/budget.h"
#include "base/memory.h"
#include "base/period.h"
#include "proof/arguments.h"
#include "rule/amounts.h"
#include "rule/least_amount.h"

typedef struct {
    Spans listed;
    Runs exceptions; /* the amounts that are no moves */
    uint32_t *values;
    uint32_t *counts; /* of the piles so far, by value */
} SaltusReplay;

/* Every value below `fresh` has occurred, so one is missed just when all its piles are at a distance that is
 * no move. */
static uint32_t least_missed(const SaltusReplay *replay, uint64_t pile, uint32_t fresh) {
    uint32_t least = fresh;
    for (int restores = 0; restores < 2; restores++)
        for (const Run *run = replay->exceptions.items;
             run < replay->exceptions.items + replay->exceptions.count; run++)
            for (uint64_t amount = run->first; amount <= min_word(run->last, pile); amount++) {
                const uint32_t value = replay->values[pile - amount];
                if (restores)
                    replay->counts[value]++;
                else if (!--replay->counts[value] && value < least)
                    least = value;
            }
    return least;
}

static Status list_exceptions(PileClasses *game, SaltusReplay *replay, uint64_t *greatest) {
    const Scope scope = {.arguments = game->game.arguments};
    const Formula *const no_move = formula_not(&game->store, game->cases->moves);
    TRY(game->store.builder.status);
    TRY(largest_amount(game->context, no_move, &scope, GREATEST_EXCEPTION, greatest));
    if (!*greatest || *greatest > GREATEST_EXCEPTION)
        return UNDECIDED(game->context, "the amounts that are no moves aren't seen to be few");
    TRY(list_amounts(game->context, no_move, &scope, WORD(1), WORD(*greatest), &(uint64_t){UINT64_MAX},
                     &replay->listed));
    for (size_t i = 0; i < replay->listed.count; i++)
        TRY(runs_add(game->context, &replay->exceptions, mpz_get_ui(replay->listed.items[i].first),
                     mpz_get_ui(replay->listed.items[i].last)));
    return OK;
}

static Status replay_values(Check *check, PileClasses *game, const Certificate *certificate,
                            SaltusReplay *replay) {
    Context *const context = check->context;
    uint64_t greatest;
    TRY(list_exceptions(game, replay, &greatest));
    const uint64_t steps = 16 + 2 * runs_size(&replay->exceptions);
    uint64_t count = pattern_length(&certificate->pattern) + saltus_window(greatest);
    if (count > MOST_REPLAY_STEPS / steps)
        trust_method(check, count = FIRST_PILES_STEPS / steps);
    TRY(ALLOCATE(context, replay->values, count + 1));
    TRY(ALLOCATE(context, replay->counts, count + 1));
    INTEGER(claimed);
    uint32_t fresh = 0;
    for (uint64_t pile = 0; pile < count; pile++) {
        const uint32_t value = replay->values[pile] = least_missed(replay, pile, fresh);
        fresh += value == fresh;
        replay->counts[value]++;
        TRY(certificate_value(context, certificate, WORD(pile), claimed));
        if (!equals_word(claimed, value))
            return REJECT(check->context, "a replay gives pile %lu another value", pile);
        TRY(budget_spend(context, steps, pile, count));
    }
    return OK;
}

/* The step from the pile's value to the next one's, which wraps round. */
static uint32_t step_after(const Pattern *pattern, uint64_t pile) {
    const bool is_last = pile + 1 == pattern_length(pattern);
    return pattern->rising_values[is_last ? mpz_get_ui(pattern->preperiod) : pile + 1] +
           (is_last ? (uint32_t)mpz_get_ui(pattern->rise) : 0) - pattern->rising_values[pile];
}

static Status steps_repeat(const void *data, uint64_t known, uint64_t shift, bool *is_period) {
    const uint64_t start = mpz_get_ui(((const Pattern *)data)->preperiod);
    *is_period = true;
    for (uint64_t pile = start; *is_period && pile + shift < start + known; pile++)
        *is_period = step_after(data, pile) == step_after(data, pile + shift);
    return OK;
}

Status check_saltus(Check *check, PileClasses *game, const Certificate *certificate) {
    const Pattern *const pattern = &certificate->pattern;
    const uint64_t length = pattern_length(pattern);
    if (!asks_values(certificate->question) || is_misere(certificate->question) || !classes_are_one(game) ||
        mpz_sgn(pattern->period) <= 0 || mpz_sgn(pattern->preperiod) < 0 || mpz_sgn(pattern->rise) <= 0 ||
        mpz_cmp(pattern->rise, pattern->period) > 0 || !is_endless(pattern->limit) ||
        length > block_bytes(pattern->rising_values) / sizeof *pattern->rising_values)
        return REJECT(check->context, "%s", "it is no arithmetic period of a rule with few exceptions");
    const uint64_t preperiod = mpz_get_ui(pattern->preperiod);
    uint64_t period = length - preperiod;
    TRY(reduce_period(steps_repeat, pattern, &period));
    if (period < length - preperiod ||
        (preperiod && step_after(pattern, preperiod - 1) == step_after(pattern, length - 1)))
        return REJECT(check->context, "%s", "its period or preperiod is not the least");
    SaltusReplay replay = {0};
    const Status status = replay_values(check, game, certificate, &replay);
    spans_free(check->context, &replay.listed);
    release(check->context, replay.exceptions.items);
    release(check->context, replay.values);
    release(check->context, replay.counts);
    return status;
}
