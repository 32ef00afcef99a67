/* Clauses that change far out, as in "n<10^30: 1; else: 1,2". Between two changes it steps from pile to pile
 * until a window of values repeats, and then jumps by whole periods to just before the next change. */
#include "analysis/lister.h"
#include "methods/chooser.h"
#include "methods/mex.h"

enum { LARGEST_MOVE = 1 << 22, LONGEST_CYCLE = 1 << 20, MOST_PILES = 1 << 26 };
enum { FIRST_STRETCH = 64, BRIEF_STEPS = 1 << 24 };

typedef struct {
    ZoneTable table;
    Lister lister;
    Mex *mexes;                  /* by clause */
    mpz_t pile;                  /* the next to step, */
    uint64_t count, steady_from; /* its index, and the first of the steady piles before it */
} Zones;

static Status open(PileStrategy *self, bool *applies) {
    Zones *const state = self->state;
    *applies = self->rule->clause_count > 1;
    state->lister = (Lister){.context = self->context, .rule = self->rule};
    mpz_init(state->pile);
    return OK;
}

static void close(PileStrategy *self) {
    Zones *const state = self->state;
    zone_table_clear(self->context, &state->table);
    lister_free(&state->lister);
    mexes_free(self->context, state->mexes);
    mpz_clear(state->pile);
}

/* A steady clause has constant moves that fit a window. Any other may hold only before the first jump. */
static bool is_steady(const PileStrategy *self, size_t clause) {
    const MoveSet *const set = &self->rule->clauses[clause].moves;
    return moves_are_constant(set) && ends_before(moves_bound(set), WORD(LARGEST_MOVE));
}

static Cells cells_from(const Zones *state, uint64_t index) {
    return (Cells){state->table.values + index, WIDE_CELLS, 0};
}

/* `index` is the pile's. */
static Status moves_at(const PileStrategy *self, mpz_srcptr pile, uint64_t index, size_t *clause,
                       Runs *moves) {
    TRY(rule_clause_at(self->context, self->rule, pile, clause));
    if (!equals_word(pile, index) && !is_steady(self, *clause))
        return gives_up(self);
    return lister_clause_moves(&((Zones *)self->state)->lister, *clause, index, moves);
}

/* Steps so many piles, but stops at `end`. */
static Status step(const PileStrategy *self, uint64_t piles, mpz_srcptr end) {
    Zones *const state = self->state;
    for (; piles && ends_before(state->pile, end); piles--) {
        size_t clause;
        Runs moves;
        TRY(state->count < MOST_PILES ? RESERVE(self->context, state->table.values, state->count + 1)
                                      : gives_up(self));
        TRY(moves_at(self, state->pile, state->count, &clause, &moves));
        TRY(mex_value(self->context, &state->mexes, clause, cells_from(state, 0), state->count, &moves,
                      self->question, &state->table.values[state->count]));
        state->steady_from = state->count && is_steady(self, clause) ? state->steady_from : state->count + 1;
        state->count++;
        mpz_add_ui(state->pile, state->pile, 1);
        TRY(budget_spend(self->context, 16 + mpz_size(state->pile), 0, END_UNCOUNTED));
    }
    return OK;
}

/* A period, in step with the clauses, with which the last window repeats among the steady piles; or 0. */
static Status find_period(const PileStrategy *self, uint64_t cycle, uint64_t *period) {
    const Zones *const state = self->state;
    Sequence steady = {cells_from(state, state->steady_from), .count = state->count - state->steady_from};
    if (steady.count > state->table.largest)
        TRY(sequence_find_period(self->context, &steady, (steady.count - state->table.largest) / 2));
    *period = steady.period ? lcm_word(steady.period, cycle) : 0;
    *period = steady.preperiod + *period + state->table.largest <= steady.count ? *period : 0;
    return OK;
}

/* A clause that isn't steady comes round in every cycle, so a long stretch with one is hopeless. */
static bool is_hopeless(const Zones *state, uint64_t stepped, uint64_t cycle, mpz_srcptr end) {
    return stepped > cycle && state->count - state->steady_from < cycle &&
           (is_endless(end) || mpz_cmp_ui(end, MOST_PILES) > 0);
}

/* The clauses repeat with `cycle` from the next pile to before `end`. */
static Status cross_stretch(const PileStrategy *self, uint64_t cycle, mpz_srcptr end) {
    Zones *const state = self->state;
    uint64_t period = 0;
    state->steady_from = state->count;
    for (uint64_t stepped = 0; !period && ends_before(state->pile, end); stepped += stepped + FIRST_STRETCH) {
        TRY(is_hopeless(state, stepped, cycle, end) ? gives_up(self)
                                                    : step(self, stepped + FIRST_STRETCH, end));
        TRY(find_period(self, cycle, &period));
    }
    if (!period)
        return OK;
    INTEGER(length);
    set_endless(length);
    if (!is_endless(end)) {
        mpz_sub(length, end, state->pile);
        mpz_sub_ui(length, length, remainder_by(length, period));
    }
    if (mpz_sgn(length))
        TRY(zone_table_add_jump(self->context, &state->table, state->pile, length, state->count, period));
    mpz_add(state->pile, state->pile, length);
    return is_endless(end) ? OK : step(self, period, end);
}

static Status search(PileStrategy *self) {
    Zones *const state = self->state;
    zone_table_clear(self->context, &state->table);
    mpz_set_ui(state->pile, state->count = 0);
    mexes_reset(state->mexes);
    REGULARITY(self->context, regularity);
    TRY(clause_regularity(self->rule, &regularity));
    if (!regularity.known || mpz_cmp_ui(regularity.period, LONGEST_CYCLE) > 0)
        return gives_up(self);
    for (size_t i = 0; i < self->rule->clause_count; i++)
        if (is_steady(self, i))
            state->table.largest =
                max_word(state->table.largest, mpz_get_ui(moves_bound(&self->rule->clauses[i].moves)));
    INTEGER(end);
    for (size_t i = 0; i < regularity.zones.count; i++) {
        TRY(cross_stretch(self, mpz_get_ui(regularity.period), regularity.zones.items[i].first));
        mpz_add_ui(end, regularity.zones.items[i].last, 1);
        TRY(step(self, UINT64_MAX, end));
    }
    set_endless(end);
    return cross_stretch(self, mpz_get_ui(regularity.period), end);
}

static Status value(PileStrategy *self, mpz_srcptr pile, mpz_ptr result) {
    const ZoneTable *const table = &((const Zones *)self->state)->table;
    mpz_set_ui(result, table->values[zone_table_index(table, pile)]);
    return OK;
}

static Status next_move(PileStrategy *self, mpz_srcptr pile, mpz_srcptr target, Move *move, bool *found) {
    const Zones *const state = self->state;
    size_t clause;
    Runs moves;
    const uint64_t index = zone_table_index(&state->table, pile);
    TRY(moves_at(self, pile, index, &clause, &moves));
    *found = move_among_runs(cells_from(state, 0), index, index, &moves, target, move);
    return OK;
}

/* The table's own piles before the end, and for each jump so many periods and a part of one. */
static Status count_losing(PileStrategy *self, mpz_srcptr end, mpz_ptr count) {
    const Zones *const state = self->state;
    const Cells cells = cells_from(state, 0);
    INTEGER(stepped);
    INTEGER(jumped);
    mpz_set(stepped, end);
    mpz_set_ui(count, 0);
    for (const Jump *jump = state->table.jumps;
         jump <= last_jump(&state->table) && mpz_cmp(jump->pile, end) < 0; jump++) {
        const uint64_t start = jump->index - jump->period;
        mpz_sub(jumped, end, jump->pile);
        lower_end(jumped, jump->length);
        mpz_sub(stepped, stepped, jumped);
        mpz_add_ui(count, count,
                   cells_count_losing(cells, start, start + mpz_fdiv_q_ui(jumped, jumped, jump->period)));
        mpz_addmul_ui(count, jumped, cells_count_losing(cells, start, jump->index));
    }
    mpz_add_ui(count, count, cells_count_losing(cells, 0, mpz_get_ui(stepped)));
    return OK;
}

static Status certify(PileStrategy *self, Certificate *certificate) {
    Pattern *const pattern = &certificate->pattern;
    certificate->argument = ARGUMENT_ZONES;
    TRY(zone_table_copy(self->context, &pattern->zones, &((const Zones *)self->state)->table));
    return zone_table_period(self->context, &pattern->zones, pattern->preperiod, pattern->period);
}

static Status cycle(PileStrategy *self, Effort effort, Cycle *result) {
    const Zones *const state = self->state;
    bool is_found = self->search == SEARCH_SUCCEEDED;
    if (effort != EFFORT_NONE) {
        const Attempt attempt =
            attempt_begin(self->context, effort == EFFORT_FULL ? NO_STEP_LIMIT : BRIEF_STEPS);
        TRY(attempt_end(self->context, attempt, strategy_search(self), &is_found));
    }
    if (is_found) {
        mpz_set(result->floor, last_jump(&state->table)->pile);
        mpz_set_ui(result->modulus, last_jump(&state->table)->period);
    }
    return OK;
}

const PileMethod zones_method = {
    .name = "zones",
    .shapes = SUBTRACTION_SHAPES,
    .conventions = IN_NORMAL_PLAY | IN_MISERE_PLAY,
    .state_size = sizeof(Zones),
    .open = open,
    .close = close,
    .value = value,
    .next_move = next_move,
    .count_losing = count_losing,
    .certify = certify,
    .cycle = cycle,
    .search = search,
    .most_steps = 1 << 29,
    .basis = BASIS_PERIOD,
};
