/* Nim-values that repeat with a rise, where all amounts but a few are moves. */
#include "analysis/runs.h"
#include "base/budget.h"
#include "base/memory.h"
#include "base/period.h"
#include "proof/general.h"

enum { GREATEST_EXCEPTION = 1 << 22 };

uint64_t greatest_exception(const Rule *rule) {
    const MoveSet *const set = rule_fixed_moves(rule);
    if (!set || !moves_are_spans(set) || !spans_are_endless(&set->included.spans))
        return 0;
    mpz_srcptr start = set->included.spans.items[set->included.spans.count - 1].first;
    return mpz_cmp_ui(start, GREATEST_EXCEPTION) <= 0 ? mpz_get_ui(start) - 1 : 0;
}

typedef struct {
    Runs moves, exceptions;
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

static Status replay_values(Check *check, const Rule *rule, const Certificate *certificate,
                            SaltusReplay *replay) {
    Context *const context = check->context;
    const uint64_t greatest = greatest_exception(rule);
    TRY(runs_of_moves(context, rule_fixed_moves(rule), greatest, &replay->moves));
    TRY(runs_difference(context, &(Runs){&(Run){1, greatest}, 1}, &replay->moves, &replay->exceptions));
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
            return REJECT(check, "a replay gives pile %lu another value", pile);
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

Status check_saltus(Check *check, const Rule *rule, const Certificate *certificate) {
    const Pattern *const pattern = &certificate->pattern;
    const uint64_t length = pattern_length(pattern);
    if (!asks_values(certificate->question) || is_misere(certificate->question) ||
        !greatest_exception(rule) || mpz_sgn(pattern->period) <= 0 || mpz_sgn(pattern->preperiod) < 0 ||
        mpz_sgn(pattern->rise) <= 0 || mpz_cmp(pattern->rise, pattern->period) > 0 ||
        !is_endless(pattern->limit) ||
        length > block_bytes(pattern->rising_values) / sizeof *pattern->rising_values)
        return REJECT(check, "%s", "it is no arithmetic period of a rule with few exceptions");
    const uint64_t preperiod = mpz_get_ui(pattern->preperiod);
    uint64_t period = length - preperiod;
    TRY(reduce_period(steps_repeat, pattern, &period));
    if (period < length - preperiod ||
        (preperiod && step_after(pattern, preperiod - 1) == step_after(pattern, length - 1)))
        return REJECT(check, "%s", "its period or preperiod is not the least");
    SaltusReplay replay = {0};
    const Status status = replay_values(check, rule, certificate, &replay);
    release(check->context, replay.moves.items);
    release(check->context, replay.exceptions.items);
    release(check->context, replay.values);
    release(check->context, replay.counts);
    return status;
}
