/* The argument for rules that read `last` or `turn`: a window repeats in each of finitely many states. */
#include "base/budget.h"
#include "base/memory.h"
#include "proof/arguments.h"
#include "rule/state_graph.h"

/* `wins` is by pile, then state, and is filled in below this pile. */
static bool state_wins(const States *states, const HistoryState *state, uint64_t pile, const bool *wins,
                       bool is_misere_play, uint64_t *steps) {
    const Runs *const moves = state_moves(state, pile);
    const uint32_t *const after = states_after(states, state->turn);
    bool can_move = false;
    for (size_t i = 0; i < moves->count; i++)
        for (uint64_t place = moves->items[i].first;
             place <= moves->items[i].last && states->amounts[place] <= pile; place++, ++*steps) {
            if (!wins[(pile - states->amounts[place]) * states->count + after[place]])
                return true;
            can_move = true;
        }
    return is_misere_play && !can_move;
}

static Status replay(Check *check, const States *states, const Certificate *certificate, bool **wins) {
    const uint64_t start = mpz_get_ui(certificate->constant);
    const uint64_t end = start + certificate->state_period;
    const uint64_t width = states->count;

    INTEGER(given);
    for (uint64_t pile = 0, all_steps = 0; pile < end; pile++) {
        if (all_steps > MOST_REPLAY_STEPS || (pile == FIRST_STORED && !certificate->pattern.values) ||
            is_short_of_memory(check->context,
                               2 * (pile + 1) * width > block_bytes(*wins) + memory_left(check->context))) {
            trust_method(check, pile);
            return OK;
        }
        uint64_t steps = width;
        TRY(RESERVE(check->context, *wins, (pile + 1) * width));
        for (uint32_t state = 0; state < width; state++)
            (*wins)[pile * width + state] = state_wins(states, &states->items[state], pile, *wins,
                                                       is_misere(certificate->question), &steps);

        TRY(certificate_value(check->context, certificate, WORD(pile), given));
        if (!equals_word(given, (*wins)[pile * width + OPENING_STATE]))
            return REJECT(check->context, "pile %lu has another outcome", pile);
        all_steps += steps;
        TRY(budget_spend(check->context, steps, pile, end));
    }
    const uint64_t window = states->largest * width;
    return *wins && memcmp(*wins + start * width - window, *wins + end * width - window,
                           window * sizeof **wins) == 0
               ? OK
               : REJECT(check->context, "%s", "the window doesn't repeat");
}

static Status check_state_window(Check *check, States *states, const Certificate *certificate, bool **wins) {
    const Pattern *const pattern = &certificate->pattern;
    const uint64_t period = certificate->state_period;
    if (states->game.syntax->kind == GAME_HISTORY)
        TRY(states_find(states, OPENING));
    if (!states->count || (!pattern->values && pattern_length(pattern) <= FIRST_STORED) ||
        asks_values(certificate->question) || !pattern_is_periodic(pattern) || !period ||
        period % states->cycle || !mpz_divisible_p(WORD(period), pattern->period) ||
        !mpz_fits_uint_p(certificate->constant) || mpz_cmp(pattern->preperiod, certificate->constant) > 0 ||
        mpz_cmp_ui(certificate->constant, max_word(states->largest, states->threshold)) < 0)
        return REJECT(check->context, "%s", "no such window decides this rule's piles");
    return replay(check, states, certificate, wins);
}

Status check_states(Check *check, PileClasses *game, const Certificate *certificate) {
    States states = {.context = check->context, .game = game->game};
    bool *wins = NULL;
    const Status status = check_state_window(check, &states, certificate, &wins);
    release(check->context, wins);
    states_clear(&states);
    return status;
}
