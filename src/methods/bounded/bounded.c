/* Rules with finitely many constant moves: a table, until a repeated state proves a period. */
#include <limits.h>

#include "methods/bounded/repeat.h"
#include "methods/certify.h"
#include "methods/chooser.h"

/* Larger moves make a state too large to search for. */
enum { LARGEST_BIT_MOVE = 1 << 27, LARGEST_MOVE = 1 << 24, BRIEF_SEARCH = 1 << 22 };

/* A search holds about this many windows at once: its tape, its landmarks and its saved states. */
enum { WINDOWS_HELD = 10 };

/* A dense named set has so many members that even a small pile would wait for their list. */
enum { LARGEST_NAMED_SET_MOVE = 1 << 21 };

/* Stepping to a pile below this is work with a known end. */
static const uint64_t within_reach = (uint64_t)1 << 37;

typedef struct {
    Plan plan;
    Tape tape;
    Repeat repeat;
} Bounded;

static Status open(PileStrategy *self, bool *applies) {
    Bounded *const state = self->state;
    const Rule *const rule = self->rule;
    const bool as_bits = asks_normal_outcomes(self->question) && rule->clause_count == 1;
    const uint64_t affordable = self->context->max_memory / WINDOWS_HELD /
                                (asks_values(self->question) ? sizeof(uint32_t) : 1) *
                                (as_bits ? CHAR_BIT : 1);
    const uint64_t largest = as_bits ? LARGEST_BIT_MOVE : LARGEST_MOVE;
    state->tape = (Tape){.context = self->context, .plan = &state->plan};
    for (size_t i = 0; *applies && i < rule->clause_count; i++) {
        const MoveSet *const set = &rule->clauses[i].moves;
        const uint64_t most = moves_are_spans(set) ? largest : min_word(largest, LARGEST_NAMED_SET_MOVE);
        *applies = ends_before(moves_bound(set), WORD(most + 1)) &&
                   !is_short_of_memory(self->context, !ends_before(moves_bound(set), WORD(affordable + 1)));
    }
    Schedule schedule = {0};
    if (*applies)
        TRY(rule_schedule(self->context, rule, &schedule));
    *applies = schedule.known;
    return *applies ? plan_make(self->context, &state->plan, rule, self->question, &schedule) : OK;
}

static void close(PileStrategy *self) {
    Bounded *const state = self->state;
    repeat_free(self->context, &state->repeat);
    tape_free(&state->tape);
    plan_free(self->context, &state->plan);
}

static Status search(PileStrategy *self, uint64_t end) {
    Bounded *const state = self->state;
    state->tape.goal = end < within_reach ? end : NO_KNOWN_END;
    const Status status = repeat_search(&state->repeat, &state->tape, end);
    state->tape.goal = END_UNCOUNTED;
    self->basis = state->repeat.period ? BASIS_PERIOD : BASIS_TABLE;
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

/* Counts the losing piles from `first` to before `end`; or unless `values` is NULL, copies their values
 * there. */
static Status read_piles(Tape *tape, uint64_t first, uint64_t end, uint64_t *losing, uint32_t *values) {
    assert(losing || values);
    tape->goal = end;
    for (uint64_t from = first; from < end; from += TAPE_STRETCH) {
        const uint64_t count = min_word(end - from, TAPE_STRETCH);
        TRY(tape_cover(tape, from, from + count));
        const uint64_t index = tape_index(tape, from);
        if (values)
            cells_unpack(tape->cells, index, count, values + (from - first));
        else
            *losing += cells_count_losing(tape->cells, index, index + count);
    }
    return OK;
}

static Status count_losing(PileStrategy *self, mpz_srcptr end, mpz_ptr count) {
    Bounded *const state = self->state;
    uint64_t word;
    uint64_t before = 0;
    uint64_t each = 0;
    TRY(stand_in(self, end, &word));
    TRY(read_piles(&state->tape, 0, word, &before, NULL));
    mpz_sub_ui(count, end, word);
    if (mpz_sgn(count)) {
        mpz_divexact_ui(count, count, state->repeat.period);
        TRY(read_piles(&state->tape, word, word + state->repeat.period, &each, NULL));
    }
    mpz_mul_ui(count, count, each);
    mpz_add_ui(count, count, before);
    return OK;
}

static Status certify(PileStrategy *self, Certificate *certificate) {
    Bounded *const state = self->state;
    uint64_t preperiod;
    uint64_t period;
    TRY(search(self, UINT64_MAX));
    TRY(least_period(&state->repeat, &state->tape, &preperiod, &period));
    certificate->argument = ARGUMENT_WINDOW;
    pattern_set_period(&certificate->pattern, WORD(preperiod), WORD(period));
    if (!is_worth_storing(self->context, certificate))
        return OK;
    /* Reading the tape is several times as quick as being asked for each pile. */
    TRY(ALLOCATE(self->context, certificate->pattern.values, preperiod + period));
    return read_piles(&state->tape, 0, preperiod + period, NULL, certificate->pattern.values);
}

static Status cycle(PileStrategy *self, Effort effort, Cycle *result) {
    const Bounded *const state = self->state;
    if (effort != EFFORT_NONE)
        TRY(search(self, effort == EFFORT_FULL ? UINT64_MAX : BRIEF_SEARCH));
    mpz_set_ui(result->floor, state->repeat.start);
    mpz_set_ui(result->modulus, state->repeat.period);
    return OK;
}

const PileMethod bounded_method = {
    .name = "bounded",
    .shapes = CONSTANT_SHAPES,
    .conventions = IN_NORMAL_PLAY | IN_MISERE_PLAY,
    .basis = BASIS_TABLE,
    .state_size = sizeof(Bounded),
    .open = open,
    .close = close,
    .value = value,
    .next_move = next_move,
    .count_losing = count_losing,
    .certify = certify,
    .cycle = cycle,
};
