#include "proof/window.h"

#include "proof/arguments.h"
#include "proof/replay.h"
#include "rule/least_amount.h"

static const uint64_t longest_window = (uint64_t)1 << 60;

Status window_of(const PileClasses *game, const Pattern *pattern, Window *window) {
    TRY(classes_schedule(game, &window->schedule));
    const uint64_t period = mpz_get_ui(pattern->period);
    const uint64_t cycle = window->schedule.cycle;
    window->largest = NO_LARGEST_AMOUNT;
    if (window->schedule.known && pattern_is_periodic(pattern) && pattern_length(pattern) <= longest_window &&
        period / gcd_word(period, cycle) <= longest_window / cycle)
        TRY(largest_amount(game->context, game->formula, &(Scope){.arguments = game->game.arguments},
                           NO_LARGEST_AMOUNT - 1, &window->largest));
    if (window->largest == NO_LARGEST_AMOUNT)
        return UNDECIDED(game->context, "no window decides this rule's piles");
    window->largest = max_word(window->largest, 1);
    window->start = max_word(mpz_get_ui(pattern->preperiod) + window->largest, window->schedule.threshold);
    window->period = lcm_word(period, cycle);
    return OK;
}

Status prove_by_window(Check *check, PileClasses *game, const Certificate *certificate) {
    const bool is_own_argument = certificate->argument == ARGUMENT_WINDOW;
    Window window;
    /* With no stored values they come from the formula, which might not repeat as the pattern says. */
    if (!certificate->pattern.values && !is_own_argument)
        return UNDECIDED(check->context, "the period is too long to replay");
    TRY(window_of(game, &certificate->pattern, &window));
    TRY(replay_from_0(check, game, certificate, window.start + window.period,
                      is_own_argument ? MOST_REPLAY_STEPS : MOST_ENGINE_STEPS));

    return is_own_argument || check->trust == TRUSTS_NOTHING
               ? OK
               : UNDECIDED(check->context, "the period is too long to replay");
}
