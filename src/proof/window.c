#include "proof/window.h"

#include "analysis/clause_index.h"
#include "analysis/runs.h"
#include "base/bits.h"
#include "base/budget.h"
#include "base/memory.h"

/* What a pile costs beside its moves; and beside that, where its value must be asked of the method. */
enum { STEPS_PER_PILE = 4, STEPS_PER_UNSTORED_PILE = 12 };

enum { PILES_PER_BATCH = 256 };

static const uint64_t largest_move = UINT32_MAX - 1;
static const uint64_t longest_window = (uint64_t)1 << 60;

typedef struct {
    Runs runs;
    uint32_t *amounts; /* the same, one by one, and then UINT32_MAX */
} ClauseMoves;

typedef struct {
    Check *check;
    const Rule *rule;
    const Certificate *certificate;
    ClauseMoves *clauses;
    uint32_t *recent; /* a ring of the last piles' values */
    uint64_t ring_mask;
    uint64_t *reached; /* by value, from 64 on: 1 + the last pile that had a move to it */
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

static uint32_t replay_pile(const Replay *replay, Question question, const uint32_t *amounts, uint64_t pile) {
    uint64_t small_values = 0; /* a bit for each that is reached */
    for (const uint32_t *amount = amounts; *amount <= pile; amount++) {
        const uint32_t value = replay->recent[(pile - *amount) & replay->ring_mask];
        if (value < 64)
            small_values |= (uint64_t)1 << value;
        else
            replay->reached[value] = pile + 1;
    }
    uint32_t mex = ~small_values ? lowest_bit(~small_values) : 64;
    while (mex >= 64 && replay->reached[mex] == pile + 1)
        mex++;
    return value_from_mex(question, mex, amounts[0] <= pile);
}

/* The values that the pattern gives to `count` piles from `first` on. */
static Status claimed_values(const Replay *replay, uint64_t first, size_t count, uint32_t *values) {
    const Pattern *const pattern = &replay->certificate->pattern;
    const uint64_t preperiod = mpz_get_ui(pattern->preperiod);
    const uint64_t length = pattern_length(pattern);
    assert(length > preperiod);
    uint64_t place = first < length ? first : preperiod + (first - preperiod) % (length - preperiod);
    INTEGER(value);
    for (size_t i = 0; i < count; i++, place = place + 1 < length ? place + 1 : preperiod) {
        if (!pattern->values)
            TRY(certificate_value(replay->check->context, replay->certificate, WORD(place), value));
        values[i] = pattern->values ? pattern->values[place] : (uint32_t)clamp_to_word(value, UINT32_MAX);
    }
    return OK;
}

static Status replay_batch(const Replay replay, uint64_t first, size_t count) {
    const Question question = replay.certificate->question;
    const bool has_clauses = replay.rule->clause_count > 1;
    uint32_t claimed[PILES_PER_BATCH];
    TRY(claimed_values(&replay, first, count, claimed));
    for (uint64_t pile = first; pile < first + count; pile++) {
        size_t clause = 0;
        if (has_clauses)
            TRY(rule_clause_at(replay.check->context, replay.rule, WORD(pile), &clause));
        if (replay_pile(&replay, question, replay.clauses[clause].amounts, pile) != claimed[pile - first])
            return REJECT(replay.check, "a replay gives pile %lu another value", pile);
        replay.recent[pile & replay.ring_mask] = claimed[pile - first];
    }
    return OK;
}

/* Only the amounts below `count` can be taken from the piles that are replayed. */
static Status list_amounts(Context *context, ClauseMoves *moves, uint64_t count) {
    size_t listed = 0;
    TRY(ALLOCATE(context, moves->amounts, min_word(runs_size(&moves->runs), count) + 1));
    for (size_t i = 0; i < moves->runs.count; i++)
        for (uint64_t amount = moves->runs.items[i].first;
             amount <= moves->runs.items[i].last && amount < count; amount++)
            moves->amounts[listed++] = (uint32_t)amount;
    moves->amounts[listed] = UINT32_MAX;
    return OK;
}

static Status plan_and_replay(Replay *replay, const Window *window, uint64_t most_steps) {
    Context *const context = replay->check->context;
    const Rule *const rule = replay->rule;
    uint64_t steps_per_pile =
        STEPS_PER_PILE + (replay->certificate->pattern.values ? 0 : STEPS_PER_UNSTORED_PILE);
    uint64_t most_moves = 0;
    TRY(ALLOCATE(context, replay->clauses, rule->clause_count));
    for (size_t i = 0; i < rule->clause_count; i++) {
        TRY(runs_of_moves(context, &rule->clauses[i].moves, window->largest, &replay->clauses[i].runs));
        most_moves = max_word(most_moves, runs_size(&replay->clauses[i].runs));
        if (i < FEW_CLAUSES && rule->clauses[i].condition)
            steps_per_pile += rule->clauses[i].condition->size;
    }
    steps_per_pile += most_moves;
    uint64_t count = window->start + window->period;
    const uint64_t bytes_per_pile =
        2 * sizeof *replay->recent + sizeof *replay->reached + rule->clause_count * sizeof(uint32_t);
    const uint64_t affordable = memory_left(context) / 2 / bytes_per_pile;
    if (count > most_steps / steps_per_pile || is_short_of_memory(context, window->largest > affordable)) {
        count = min_word(count, min_word(FIRST_PILES_STEPS / steps_per_pile, affordable));
        trust_method(replay->check, count);
    }
    while (replay->ring_mask < min_word(window->largest, count))
        replay->ring_mask = 2 * replay->ring_mask + 1;
    TRY(ALLOCATE(context, replay->recent, replay->ring_mask + 1));
    TRY(ALLOCATE(context, replay->reached, min_word(most_moves, count) + 1));
    for (size_t i = 0; i < rule->clause_count; i++)
        TRY(list_amounts(context, &replay->clauses[i], count));
    /* What it costs to choose among many clauses shows only on the way. */
    const uint64_t steps_before = clause_index_steps(rule);
    for (uint64_t first = 0; first < count; first += PILES_PER_BATCH) {
        if (clause_index_steps(rule) - steps_before > most_steps) {
            trust_method(replay->check, first);
            break;
        }
        TRY(replay_batch(*replay, first, min_word(count - first, PILES_PER_BATCH)));
        TRY(budget_spend(context, steps_per_pile * min_word(count - first, PILES_PER_BATCH), first, count));
    }
    return OK;
}

Status check_window(Check *check, const Rule *rule, const Certificate *certificate, const Window *window,
                    uint64_t most_steps) {
    assert(window->exists);
    Replay replay = {.check = check, .rule = rule, .certificate = certificate};
    const Status status = plan_and_replay(&replay, window, most_steps);
    for (size_t i = 0; replay.clauses && i < rule->clause_count; i++) {
        release(check->context, replay.clauses[i].runs.items);
        release(check->context, replay.clauses[i].amounts);
    }
    release(check->context, replay.clauses);
    release(check->context, replay.recent);
    release(check->context, replay.reached);
    return status;
}
