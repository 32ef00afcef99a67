#include "proof/window.h"

#include "base/budget.h"
#include "base/memory.h"
#include "game/runs.h"

/* What a pile costs beside its moves; and beside that, where its value must be asked of the method. */
enum { STEPS_PER_PILE = 4, STEPS_PER_UNSTORED_PILE = 12 };

static const uint64_t largest_move = UINT32_MAX - 1;
static const uint64_t longest_window = (uint64_t)1 << 60;

typedef struct {
    Check *check;
    const Rule *rule;
    const Certificate *certificate;
    Runs *moves;         /* by clause */
    uint64_t most_moves; /* of any clause */
    uint32_t *recent;    /* a ring of the last piles' values */
    uint64_t ring_mask;
    uint64_t *reached; /* by value: 1 + the last pile that had a move to it */
} Replay;

Status window_of(Context *context, const Rule *rule, const Pattern *pattern, Window *window) {
    *window = (Window){.largest = 1};
    if (!rule_is_among(rule, CONSTANT_SHAPES) || !pattern_is_periodic(pattern) ||
        pattern_length(pattern) > longest_window)
        return OK;
    for (size_t i = 0; i < rule->clause_count; i++) {
        mpz_srcptr bound = moves_bound(&rule->clauses[i].moves);
        if (!ends_before(bound, WORD(largest_move)))
            return OK;
        window->largest = max_word(window->largest, mpz_get_ui(bound));
    }
    TRY(rule_schedule(context, rule, &window->schedule));
    const uint64_t period = mpz_get_ui(pattern->period);
    const uint64_t cycle = window->schedule.cycle;
    if (!window->schedule.known || period / gcd_word(period, cycle) > longest_window / cycle)
        return OK;
    window->exists = true;
    window->start = max_word(mpz_get_ui(pattern->preperiod) + window->largest, window->schedule.threshold);
    window->period = lcm_word(period, cycle);
    return OK;
}

static uint32_t replay_pile(const Replay *replay, const Runs *moves, uint64_t pile) {
    uint64_t *const reached = replay->reached;
    for (const Run *run = moves->items; run && run < moves->items + moves->count; run++)
        for (uint64_t amount = run->first, last = min_word(run->last, pile); amount <= last; amount++)
            reached[replay->recent[(pile - amount) & replay->ring_mask]] = pile + 1;
    uint32_t mex = 0;
    while (reached[mex] == pile + 1)
        mex++;
    return value_from_mex(replay->certificate->question, mex, moves->count && moves->items[0].first <= pile);
}

static Status replay_piles(const Replay *replay, uint64_t count, uint64_t steps_per_pile) {
    Context *const context = replay->check->context;
    const Pattern *const pattern = &replay->certificate->pattern;
    const uint64_t length = pattern_length(pattern);
    INTEGER(unstored);
    for (uint64_t pile = 0, place = 0; pile < count;
         pile++, place = place + 1 < length ? place + 1 : mpz_get_ui(pattern->preperiod)) {
        size_t clause = 0;
        if (replay->rule->clause_count > 1)
            TRY(rule_clause_at(context, replay->rule, WORD(pile), &clause));
        const uint32_t value = replay_pile(replay, &replay->moves[clause], pile);
        replay->recent[pile & replay->ring_mask] = value;
        if (!pattern->values)
            TRY(certificate_value(context, replay->certificate, WORD(place), unstored));
        if (pattern->values ? pattern->values[place] != value : !equals_word(unstored, value))
            return REJECT(replay->check, "a replay gives pile %lu another value", pile);
        TRY(budget_spend(context, steps_per_pile, pile, count));
    }
    return OK;
}

static Status plan_and_replay(Replay *replay, const Window *window, uint64_t most_steps) {
    Context *const context = replay->check->context;
    const Rule *const rule = replay->rule;
    uint64_t steps_per_pile =
        STEPS_PER_PILE + (replay->certificate->pattern.values ? 0 : STEPS_PER_UNSTORED_PILE);
    TRY(ALLOCATE(context, replay->moves, rule->clause_count));
    for (size_t i = 0; i < rule->clause_count; i++) {
        TRY(runs_of_moves(context, &rule->clauses[i].moves, window->largest, &replay->moves[i]));
        replay->most_moves = max_word(replay->most_moves, runs_size(&replay->moves[i]));
        steps_per_pile += rule->clauses[i].condition ? rule->clauses[i].condition->size : 0;
    }
    steps_per_pile += replay->most_moves;
    uint64_t count = window->start + window->period;
    const size_t most_bytes =
        2 * sizeof *replay->recent * window->largest + sizeof *replay->reached * replay->most_moves;
    if (count > most_steps / steps_per_pile || most_bytes > memory_left(context) / 2) {
        count = min_word(count, min_word(FIRST_PILES_STEPS / steps_per_pile, memory_left(context) / 64));
        trust_method(replay->check, count);
    }
    while (replay->ring_mask < min_word(window->largest, count))
        replay->ring_mask = 2 * replay->ring_mask + 1;
    TRY(ALLOCATE(context, replay->recent, replay->ring_mask + 1));
    TRY(ALLOCATE(context, replay->reached, min_word(replay->most_moves, count) + 3));
    return replay_piles(replay, count, steps_per_pile);
}

Status check_window(Check *check, const Rule *rule, const Certificate *certificate, const Window *window,
                    uint64_t most_steps) {
    assert(window->exists);
    Replay replay = {.check = check, .rule = rule, .certificate = certificate};
    const Status status = plan_and_replay(&replay, window, most_steps);
    for (size_t i = 0; replay.moves && i < rule->clause_count; i++)
        release(check->context, replay.moves[i].items);
    release(check->context, replay.moves);
    release(check->context, replay.recent);
    release(check->context, replay.reached);
    return status;
}
