/* A rule with memory whose moves are bounded: a table over its states, which comes to repeat. */
#include "base/budget.h"
#include "base/period.h"
#include "game/legal.h"
#include "strategy/pile/memory/state_table.h"
#include "strategy/pile/methods.h"

typedef struct {
    StateTable table;
    PileStrategy searched; /* for a given last move that leads to moves with no bound */
} BoundedMemory;

static Status open(PileStrategy *self, bool *applies) {
    *applies = !self->rule->shape.greedy || !self->rule->shape.greedy->has_no_bound;
    if (!*applies)
        return OK;
    BoundedMemory *state = NULL;
    TRY(ALLOCATE(self->context, state, 1));
    self->state = state;
    self->has_values = false;
    state->table = (StateTable){{self->context, .rule = self->rule}, .convention = self->question.convention};
    strategy_init(self->context, &state->searched);
    TRY(state_table_restart(&state->table, OPENING));
    *applies = state->table.states.count > 0;
    return OK;
}

static void close(PileStrategy *self) {
    BoundedMemory *const state = self->state;
    state_table_clear(&state->table);
    strategy_free(&state->searched);
    release(self->context, state);
}

static StateTable *table_of(const PileStrategy *self) {
    return &((BoundedMemory *)self->state)->table;
}

/* Gives the memory's state, after adding it to the table if need be; NO_STATE if that can't be done. */
static Status find_state(const PileStrategy *self, Memory memory, uint32_t *state) {
    StateTable *const table = table_of(self);
    TRY(states_look_up(&table->states, memory, state));
    if (*state != NO_STATE)
        return OK;
    TRY(state_table_restart(table, memory));
    return states_look_up(&table->states, memory, state);
}

static Status wins_with(const PileStrategy *self, mpz_srcptr pile, Memory memory, bool *wins) {
    PileStrategy *const searched = &((BoundedMemory *)self->state)->searched;
    uint32_t state = NO_STATE;
    uint64_t row;
    if (searched->method && mpz_sgn(memory.last)) /* another try would only lose the table again */
        TRY(states_look_up(&table_of(self)->states, memory, &state));
    else
        TRY(find_state(self, memory, &state));
    if (state != NO_STATE) {
        TRY(state_table_reach(table_of(self), pile, &row));
        *wins = state_table_wins(table_of(self), row, state);
        return OK;
    }
    if (!searched->method)
        TRY(strategy_open(searched, &searched_pile_method, self->rule, self->question));
    INTEGER(outcome);
    searched->memory = &memory;
    const Status status = strategy_value(searched, pile, outcome);
    searched->memory = NULL;
    *wins = mpz_sgn(outcome) != 0;
    return status;
}

static Status next_move(PileStrategy *self, mpz_srcptr pile, mpz_srcptr target, Move *move, bool *found) {
    (void)target;
    const Memory memory = STRATEGY_MEMORY(self);
    INTEGER(left);
    for (bool wins = true; wins; mpz_add_ui(move->take, move->take, wins)) {
        TRY(state_next_move(self->context, self->rule, pile, memory, move, found));
        if (!*found)
            break;
        mpz_sub(left, pile, move->take);
        TRY(wins_with(self, left, memory_after(self->rule, memory, move->take), &wins));
        TRY(budget_spend(self->context, 64 + mpz_size(pile), 0, END_UNCOUNTED));
    }
    return OK;
}

/* A last move that play can't make, as a user may give, needs no state of its own. */
static Status value(PileStrategy *self, mpz_srcptr pile, mpz_ptr result) {
    const Memory memory = STRATEGY_MEMORY(self);
    uint32_t state = OPENING_STATE;
    bool wins;
    bool can_move = true;
    MOVE(move);
    if (self->memory)
        TRY(states_look_up(&table_of(self)->states, memory, &state));
    TRY(state != NO_STATE ? wins_with(self, pile, memory, &wins)
                          : next_move(self, pile, WORD(0), &move, &wins));
    move_rewind(&move);
    if (state == NO_STATE && is_misere(self->question))
        TRY(state_next_move(self->context, self->rule, pile, memory, &move, &can_move));
    mpz_set_ui(result, wins || !can_move);
    return OK;
}

static Status reach_opening(const PileStrategy *self, mpz_srcptr pile, uint64_t *row) {
    uint32_t state;
    TRY(find_state(self, OPENING, &state));
    assert(state == OPENING_STATE);
    return state_table_reach(table_of(self), pile, row);
}

static uint64_t losses_within(const StateTable *table, uint64_t first, uint64_t end) {
    uint64_t losses = 0;
    for (uint64_t row = first; row < end; row++)
        losses += !state_table_wins(table, row, OPENING_STATE);
    return losses;
}

static Status count_losing(PileStrategy *self, mpz_srcptr end, mpz_ptr count) {
    const StateTable *const table = table_of(self);
    uint64_t row;
    TRY(reach_opening(self, end, &row));
    mpz_sub_ui(count, end, row);
    if (mpz_sgn(count)) {
        mpz_divexact_ui(count, count, table->period);
        mpz_mul_ui(count, count, losses_within(table, table->start, table->count));
    }
    mpz_add_ui(count, count, losses_within(table, 0, row));
    return OK;
}

static Status opening_repeats(const void *data, uint64_t known, uint64_t shift, bool *is_period) {
    const StateTable *const table = data;
    *is_period = true;
    for (uint64_t row = table->start; *is_period && row + shift < table->start + known; row++)
        *is_period = state_table_wins(table, row, OPENING_STATE) ==
                     state_table_wins(table, row + shift, OPENING_STATE);
    return OK;
}

static Status certify(PileStrategy *self, Certificate *certificate) {
    const StateTable *const table = table_of(self);
    uint64_t preperiod;
    TRY(reach_opening(self, NULL, &preperiod));
    uint64_t period = table->period;
    TRY(reduce_period(opening_repeats, table, &period));
    for (preperiod = table->start;
         preperiod && state_table_wins(table, preperiod - 1, OPENING_STATE) ==
                          state_table_wins(table, preperiod - 1 + period, OPENING_STATE);)
        preperiod--;
    certificate->argument = ARGUMENT_STATES;
    certificate->state_period = table->period;
    mpz_set_ui(certificate->constant, table->start);
    pattern_set_period(&certificate->pattern, WORD(preperiod), WORD(period));
    return OK;
}

static Basis basis(const PileStrategy *self) {
    const StateTable *const table = table_of(self);
    return table->period                                                      ? BASIS_PERIOD
           : table->count || !((BoundedMemory *)self->state)->searched.method ? BASIS_TABLE
                                                                              : BASIS_SEARCH;
}

const PileMethod states_method = {
    .name = "states of memory",
    .shapes = MEMORY_SHAPES,
    .conventions = IN_NORMAL_PLAY | IN_MISERE_PLAY,
    .open = open,
    .close = close,
    .value = value,
    .next_move = next_move,
    .count_losing = count_losing,
    .certify = certify,
    .basis_so_far = basis,
};
