/* Any rule with memory, by a table over its states. Where the moves are bounded, that comes to repeat. */
#include "analysis/legal.h"
#include "base/budget.h"
#include "base/period.h"
#include "methods/chooser.h"
#include "methods/memory/lines.h"
#include "methods/memory/state_table.h"

typedef struct {
    StateTable table;
    bool is_bounded;    /* from the opening on */
    bool has_gone_past; /* those bounds, from the position in hand; so its other moves won't try again */
    Lines *lines;       /* NULL until the moves are found to have no bound, perhaps after a given last move */
} StateTables;

/* A greedy rule is taken only for the sake of a period. */
static Status open(PileStrategy *self, bool *applies) {
    const GreedyShape *const greedy = self->rule->shape.greedy;
    *applies = !greedy || !greedy->has_no_bound;
    if (!*applies)
        return OK;
    StateTables *state = NULL;
    TRY(ALLOCATE(self->context, state, 1));
    self->state = state;
    self->has_values = false;
    state->table = (StateTable){{self->context, .game = rule_definition(self->rule)},
                                .convention = self->question.convention};
    TRY(state_table_restart(&state->table, OPENING));
    state->is_bounded = state->table.states.count > 0;
    *applies = state->is_bounded || !greedy;
    return OK;
}

static void close(PileStrategy *self) {
    StateTables *const state = self->state;
    state_table_clear(&state->table);
    lines_free(state->lines);
    release(self->context, state);
}

static StateTable *table_of(const PileStrategy *self) {
    return &((StateTables *)self->state)->table;
}

/* Gives the memory's state, after adding it to the table if need be; NO_STATE if that can't be done. */
static Status find_state(const PileStrategy *self, Memory memory, uint32_t *state) {
    StateTable *const table = table_of(self);
    TRY(states_look_up(&table->states, memory, state));
    StateTables *const tables = self->state;
    if (*state != NO_STATE || !tables->is_bounded || tables->has_gone_past)
        return OK;
    TRY(state_table_restart(table, memory));
    TRY(states_look_up(&table->states, memory, state));
    tables->has_gone_past = *state == NO_STATE;
    return OK;
}

static Status wins_with(const PileStrategy *self, mpz_srcptr pile, Memory memory, bool *wins) {
    Lines **const lines = &((StateTables *)self->state)->lines;
    uint32_t state;
    uint64_t row;
    TRY(find_state(self, memory, &state));
    if (state != NO_STATE) {
        TRY(state_table_reach(table_of(self), pile, &row));
        *wins = state_table_wins(table_of(self), row, state);
        return OK;
    }
    if (!*lines)
        TRY(lines_new(self->context, self->rule, self->question.convention, lines));
    return lines_wins(*lines, pile, memory, wins);
}

static Status next_move(PileStrategy *self, Memory memory, mpz_srcptr pile, Move *move, bool *found) {
    INTEGER(left);
    ((StateTables *)self->state)->has_gone_past = false;
    for (bool wins = true; wins; mpz_add_ui(move->take, move->take, wins)) {
        TRY(state_next_move(self->context, self->rule, pile, memory, move, found));
        if (!*found)
            break;
        mpz_sub(left, pile, move->take);
        TRY(wins_with(self, left, memory_after(self->rule->syntax, memory, move->take), &wins));
        TRY(budget_spend(self->context, 64 + mpz_size(pile), 0, END_UNCOUNTED));
    }
    return OK;
}

/* A last move that play can't make, as a user may give, needs no state of its own. */
static Status value(PileStrategy *self, Memory memory, mpz_srcptr pile, mpz_ptr result) {
    uint32_t state = OPENING_STATE;
    bool wins;
    bool can_move = true;
    MOVE(move);
    if ((mpz_sgn(memory.last) || memory.moves_made) && ((const StateTables *)self->state)->is_bounded)
        TRY(states_look_up(&table_of(self)->states, memory, &state));
    TRY(state != NO_STATE ? wins_with(self, pile, memory, &wins)
                          : next_move(self, memory, pile, &move, &wins));
    move_rewind(&move);
    if (state == NO_STATE && is_misere(self->question))
        TRY(state_next_move(self->context, self->rule, pile, memory, &move, &can_move));
    mpz_set_ui(result, wins || !can_move);
    return OK;
}

static uint64_t losses_within(const StateTable *table, uint64_t first, uint64_t end) {
    uint64_t losses = 0;
    for (uint64_t row = first; row < end; row++)
        losses += !state_table_wins(table, row, OPENING_STATE);
    return losses;
}

static Status count_losing(PileStrategy *self, mpz_srcptr end, mpz_ptr count) {
    if (!((const StateTables *)self->state)->is_bounded)
        return count_one_by_one(self, end, count);
    const StateTable *const table = table_of(self);
    uint64_t row;
    TRY(state_table_reach(table_of(self), end, &row));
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
    if (!((const StateTables *)self->state)->is_bounded)
        return OK;
    const StateTable *const table = table_of(self);
    uint64_t preperiod;
    TRY(state_table_reach(table_of(self), NULL, &preperiod));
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
    return table_of(self)->period ? BASIS_PERIOD : BASIS_TABLE;
}

const PileMethod states_method = {
    .name = "states of memory",
    .shapes = MEMORY_SHAPES,
    .conventions = IN_NORMAL_PLAY | IN_MISERE_PLAY,
    .open = open,
    .close = close,
    .value = value_at_opening,
    .next_move = next_move_at_opening,
    .value_after = value,
    .next_move_after = next_move,
    .count_losing = count_losing,
    .certify = certify,
    .basis_so_far = basis,
};
