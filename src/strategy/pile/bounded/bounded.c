/* Rules with finitely many constant moves: a table, until a repeated state proves a period. */
#include "base/budget.h"
#include "base/memory.h"
#include "strategy/pile/bounded/repeat.h"
#include "strategy/pile/sequence.h"

/* Larger moves make a state too large to search for. */
enum { LARGEST_BIT_MOVE = 1 << 27, LARGEST_MOVE = 1 << 24, BRIEF_SEARCH = 1 << 22 };

/* A dense family has so many members that even a small pile would wait for their list. */
enum { LARGEST_FAMILY_MOVE = 1 << 21 };

/* Stepping to a pile below this is work with a known end. */
static const uint64_t within_reach = (uint64_t)1 << 37;

typedef struct {
    Plan plan;
    SavedStates saved;
    Tape tape;
    Repeat repeat;
    uint64_t preperiod, period; /* the least, once they are asked for */
} Bounded;

static Status open(PileStrategy *self, bool *applies) {
    const Rule *const rule = self->rule;
    const bool as_bits = self->sense == SENSE_OUTCOMES && rule->clause_count == 1;
    /* A search holds about ten windows at once. */
    const uint64_t affordable =
        self->context->max_memory / 10 / (self->sense == SENSE_VALUES ? 4 : 1) * (as_bits ? 8 : 1);
    const uint64_t largest = min_word(as_bits ? LARGEST_BIT_MOVE : LARGEST_MOVE, affordable);
    for (size_t i = 0; i < rule->clause_count; i++) {
        const MoveSet *const set = &rule->clauses[i].moves;
        const uint64_t most = moves_are_spans(set) ? largest : min_word(largest, LARGEST_FAMILY_MOVE);
        if (!moves_are_constant(set) || !ends_before(moves_bound(set), WORD(most + 1)))
            return OK;
    }
    Schedule schedule;
    TRY(rule_schedule(self->context, rule, &schedule));
    *applies = schedule.known;
    if (!*applies)
        return OK;
    Bounded *state = NULL;
    TRY(ALLOCATE(self->context, state, 1));
    self->state = state;
    self->has_values = self->sense == SENSE_VALUES;
    const Status status = plan_make(self->context, &state->plan, rule, self->sense, &schedule);
    state->tape = tape_new(self->context, &state->plan, &state->saved);
    return status;
}

static void close(PileStrategy *self) {
    Bounded *const state = self->state;
    repeat_free(self->context, &state->repeat);
    tape_free(&state->tape);
    release(self->context, state->saved.states);
    plan_free(self->context, &state->plan);
    release(self->context, state);
}

static Status search(PileStrategy *self, uint64_t end) {
    Bounded *const state = self->state;
    state->tape.stepper.goal = end < within_reach ? end : NO_KNOWN_END;
    const Status status = repeat_search(&state->repeat, &state->tape, end);
    state->tape.stepper.goal = END_UNCOUNTED;
    return stopped_at(self->context, status, state->tape.end);
}

/* The pile itself, or once there is a period a small one with the same window before it. */
static Status stand_in(PileStrategy *self, mpz_srcptr pile, uint64_t *word) {
    const Repeat *const repeat = &((Bounded *)self->state)->repeat;
    *word = clamp_to_word(pile, UINT64_MAX);
    if (!repeat->period && *word >= repeat->scanned)
        TRY(search(self, *word));
    if (repeat->period && *word >= repeat->start + repeat->period)
        *word = representative(pile, repeat->start, repeat->period);
    return OK;
}

static Status value(PileStrategy *self, mpz_srcptr pile, mpz_ptr result) {
    Tape *const tape = &((Bounded *)self->state)->tape;
    uint64_t word;
    TRY(stand_in(self, pile, &word));
    TRY(tape_cover(tape, word, word + 1));
    mpz_set_ui(result, cell_value(tape->cells, tape_index(tape, word)));
    return OK;
}

static Status next_move(PileStrategy *self, mpz_srcptr pile, mpz_srcptr target, Move *move, bool *found) {
    Bounded *const state = self->state;
    uint64_t word;
    size_t clause;
    TRY(stand_in(self, pile, &word));
    TRY(rule_clause_at(self->context, self->rule, WORD(word), &clause));
    TRY(tape_cover(&state->tape, word, word + 1));
    *found = move_among_runs(state->tape.cells, tape_index(&state->tape, word), word,
                             &state->plan.moves[clause], target, move);
    return OK;
}

static Status count_between(Tape *tape, uint64_t first, uint64_t end, uint64_t *count) {
    tape->stepper.goal = end;
    for (*count = 0; first < end; first += TAPE_STRETCH) {
        const uint64_t last = min_word(end, first + TAPE_STRETCH);
        TRY(tape_cover(tape, first, last));
        *count += cells_count_losing(tape->cells, tape_index(tape, first), tape_index(tape, last));
    }
    return OK;
}

static Status count_losing(PileStrategy *self, mpz_srcptr end, mpz_ptr count) {
    Bounded *const state = self->state;
    uint64_t word;
    uint64_t before;
    uint64_t each = 0;
    TRY(stand_in(self, end, &word));
    TRY(count_between(&state->tape, 0, word, &before));
    mpz_sub_ui(count, end, word);
    if (mpz_sgn(count)) {
        mpz_divexact_ui(count, count, state->repeat.period);
        TRY(count_between(&state->tape, word, word + state->repeat.period, &each));
    }
    mpz_mul_ui(count, count, each);
    mpz_add_ui(count, count, before);
    return OK;
}

static Status prove(PileStrategy *self, Sense sense, Facts *facts) {
    (void)sense;
    Bounded *const state = self->state;
    TRY(search(self, UINT64_MAX));
    if (!state->period) {
        uint64_t period;
        TRY(least_period(&state->repeat, &state->tape, &state->preperiod, &period));
        state->period = period;
    }
    facts_set_period(facts, WORD(state->preperiod), WORD(state->period));
    return OK;
}

static Status cycle(PileStrategy *self, Effort effort, Cycle *result) {
    const Bounded *const state = self->state;
    if (effort != EFFORT_NONE)
        TRY(search(self, effort == EFFORT_FULL ? UINT64_MAX : BRIEF_SEARCH));
    mpz_set_ui(result->floor, state->repeat.start);
    mpz_set_ui(result->modulus, state->repeat.period);
    return OK;
}

static void explain(const PileStrategy *self, Sense sense, bool in_full, Text *text) {
    const Bounded *const state = self->state;
    const Schedule *const schedule = &state->plan.schedule;
    const char *const subject = sense == SENSE_VALUES ? "nim-value" : "outcome";
    if (!state->repeat.period) {
        text_add(text, "Each pile's %s is computed from those of the piles that its moves leave.", subject);
        return;
    }
    /* The earliest repeat, if the least period is known; else the one that the search met. */
    const uint64_t largest = max_word(state->plan.largest, 1);
    const uint64_t period = state->period ? lcm_word(state->period, schedule->cycle) : state->repeat.period;
    const uint64_t start =
        state->period ? max_word(state->preperiod + largest, schedule->threshold) : state->repeat.start;
    text_add(text, "A pile's %s depends only on the %lu before it", subject, largest);
    if (schedule->cycle > 1)
        text_add(text, " and on n mod %lu", schedule->cycle);
    if (schedule->threshold > 1)
        text_add(text, ", from pile %lu on", schedule->threshold);
    text_add(
        text,
        ", and the table shows the same state before piles %lu and %lu, so it repeats every %lu from there.",
        start, start + period, period);
    if (!in_full)
        return;
    if (state->tape.base == 0 && start + period <= state->tape.end)
        write_values(state->tape.cells, state->plan.window, start + period, sense, text);
    text_add(
        text,
        " Equal states give equal next piles, and so equal states again, for ever. No proper divisor of the "
        "period and no earlier start fits the table.");
}

static Basis basis(const PileStrategy *self) {
    return ((const Bounded *)self->state)->repeat.period ? BASIS_PERIOD : BASIS_TABLE;
}

const PileMethod bounded_method = {
    .name = "bounded",
    .open = open,
    .close = close,
    .value = value,
    .next_move = next_move,
    .count_losing = count_losing,
    .prove = prove,
    .cycle = cycle,
    .explain = explain,
    .basis = basis,
};
