/* Any rule with history, by a table of each pile's outcome in every state of history. Where the moves are
 * bounded, a window of rows as long as the largest move comes to repeat, and that proves a period. */
#include "analysis/legal.h"
#include "methods/chooser.h"
#include "methods/history/lines.h"
#include "rule/state_graph.h"

/* The strategy's sequence holds the outcomes at the opening. Its count is the number of rows, and its
 * preperiod is the pile below which lies the window that is looked for. */
typedef struct {
    States states;
    uint64_t *rows; /* by pile: a bit for each state that wins */
    size_t row_words;
    /* By turn and place: the first place from that one on whose move wins from the pile in hand. */
    uint32_t *next_win;
    bool is_bounded;    /* from the opening on */
    bool has_gone_past; /* those bounds, from the position in hand; so its other moves won't try again */
    Lines *lines;       /* NULL until the moves are found to have no bound, perhaps after a given last move */
} StateTable;

/* Starts again with the states that the opening and `other` lead to, unless those have no bound. */
static Status restart(PileStrategy *self, History other) {
    StateTable *const table = self->state;
    States found = {self->context, .game = rule_definition(self->rule)};
    TRY(states_find(&found, other));
    if (!found.count)
        return OK;
    states_clear(&table->states);
    table->states = found;
    table->row_words = (found.count + 63) / 64;
    self->sequence = (Sequence){self->sequence.cells, .preperiod = max_word(found.largest, found.threshold)};
    self->basis = BASIS_TABLE;
    return OK;
}

/* A greedy rule is taken only for the sake of a period. */
static Status open(PileStrategy *self, bool *applies) {
    StateTable *const table = self->state;
    const GreedyShape *const greedy = self->rule->shape.greedy;
    table->states = (States){self->context, .game = rule_definition(self->rule)};
    self->sequence.cells.width = BIT_CELLS;
    if (!greedy || !greedy->has_no_bound)
        TRY(restart(self, OPENING));
    table->is_bounded = table->states.count > 0;
    *applies = table->is_bounded || !greedy;
    return OK;
}

static void close(PileStrategy *self) {
    StateTable *const table = self->state;
    states_clear(&table->states);
    release(self->context, table->rows);
    release(self->context, table->next_win);
    release(self->context, self->sequence.cells.data);
    lines_free(table->lines);
}

static bool row_wins(const StateTable *table, uint64_t row, uint32_t state) {
    return bit_get(table->rows + row * table->row_words, state);
}

/* Whether a move wins depends on the turn and the amount, but not on the state that it is made from. */
static void find_winning_moves(StateTable *table, uint64_t pile) {
    const States *const states = &table->states;
    for (uint64_t turn = 0; turn < states->turn_count; turn++) {
        const uint32_t *const after = states_after(states, turn);
        uint32_t *const next_win = table->next_win + turn * states->amount_count;
        uint32_t next = UINT32_MAX;
        for (uint32_t place = (uint32_t)states->amount_count; place-- > 0;) {
            const uint64_t amount = states->amounts[place];
            if (amount <= pile && after[place] != NO_STATE && !row_wins(table, pile - amount, after[place]))
                next = place;
            next_win[place] = next;
        }
    }
}

static bool state_wins(const StateTable *table, const HistoryState *state, uint64_t pile, Question question) {
    const Runs *const moves = state_moves(state, pile);
    const uint32_t *const next_win = table->next_win + state->turn * table->states.amount_count;
    for (size_t i = 0; i < moves->count; i++)
        if (next_win[moves->items[i].first] <= moves->items[i].last)
            return true;
    return is_misere(question) && (!moves->count || table->states.amounts[moves->items->first] > pile);
}

/* The window that is looked for moves on whenever the table has doubled, so any preperiod is passed. */
static void look_for_repeat(const StateTable *table, Sequence *sequence) {
    const uint64_t words = table->states.largest * table->row_words;
    const uint64_t start = sequence->preperiod;
    if (sequence->count <= start || (sequence->count - start) % table->states.cycle)
        return;
    if (memcmp(table->rows + start * table->row_words - words,
               table->rows + sequence->count * table->row_words - words, words * sizeof *table->rows) == 0)
        sequence->period = sequence->count - start;
    else if (sequence->count >= 2 * start)
        sequence->preperiod = sequence->count;
}

static Status add_row(PileStrategy *self, uint64_t total) {
    StateTable *const table = self->state;
    const States *const states = &table->states;
    const uint64_t pile = self->sequence.count;
    TRY(ALLOCATE(self->context, table->next_win, states->turn_count * states->amount_count + 1));
    TRY(RESERVE(self->context, table->rows, (pile + 1) * table->row_words));
    TRY(block_reserve(self->context, &self->sequence.cells.data, pile / 64 + 1, sizeof(uint64_t), true));
    find_winning_moves(table, pile);
    uint64_t *const row = memset(table->rows + pile * table->row_words, 0, table->row_words * sizeof *row);
    for (uint32_t state = 0; state < states->count; state++)
        row[state / 64] |= (uint64_t)state_wins(table, &states->items[state], pile, self->question)
                           << state % 64;
    cell_store(self->sequence.cells, self->sequence.count++, row_wins(table, pile, OPENING_STATE));
    look_for_repeat(table, &self->sequence);
    self->basis = self->sequence.period ? BASIS_PERIOD : BASIS_TABLE;
    return budget_spend(self->context, 8 + states->turn_count * states->amount_count + states->count,
                        pile + 1, total);
}

/* Adds rows up to `last`, unless a period is found first. */
static Status extend(PileStrategy *self, uint64_t last) {
    while (!self->sequence.period && self->sequence.count <= last) {
        const Status status = add_row(self, last < UINT32_MAX ? last + 1 : NO_KNOWN_END);
        TRY(stopped_at(self->context, status, self->sequence.count));
    }
    return OK;
}

/* Gives the history's state, after adding it to the table if need be; NO_STATE if that can't be done. */
static Status find_state(PileStrategy *self, History history, uint32_t *state) {
    StateTable *const table = self->state;
    TRY(states_look_up(&table->states, history, state));
    if (*state != NO_STATE || !table->is_bounded || table->has_gone_past)
        return OK;
    TRY(restart(self, history));
    TRY(states_look_up(&table->states, history, state));
    table->has_gone_past = *state == NO_STATE;
    return OK;
}

static Status wins_with(PileStrategy *self, mpz_srcptr pile, History history, bool *wins) {
    StateTable *const table = self->state;
    uint32_t state;
    TRY(find_state(self, history, &state));
    if (state != NO_STATE) {
        TRY(extend(self, clamp_to_word(pile, UINT64_MAX)));
        *wins = row_wins(table, sequence_index(&self->sequence, pile), state);
        return OK;
    }
    if (!table->lines)
        TRY(lines_new(self->context, self->rule, self->question.convention, &table->lines));
    return lines_wins(table->lines, pile, history, wins);
}

static Status next_move(PileStrategy *self, History history, mpz_srcptr pile, Move *move, bool *found) {
    INTEGER(left);
    ((StateTable *)self->state)->has_gone_past = false;
    for (bool wins = true; wins; mpz_add_ui(move->take, move->take, wins)) {
        TRY(state_next_move(self->context, self->rule, pile, history, move, found));
        if (!*found)
            break;
        mpz_sub(left, pile, move->take);
        TRY(wins_with(self, left, history_after(self->rule->syntax, history, move->take), &wins));
        TRY(budget_spend(self->context, 64 + mpz_size(pile), 0, END_UNCOUNTED));
    }
    return OK;
}

/* A last move that play can't make, as a user may give, needs no state of its own. */
static Status value(PileStrategy *self, History history, mpz_srcptr pile, mpz_ptr result) {
    uint32_t state = OPENING_STATE;
    bool wins;
    bool can_move = true;
    MOVE(move);
    if ((mpz_sgn(history.last) || history.moves_made) && ((const StateTable *)self->state)->is_bounded)
        TRY(states_look_up(&((StateTable *)self->state)->states, history, &state));
    TRY(state != NO_STATE ? wins_with(self, pile, history, &wins)
                          : next_move(self, history, pile, &move, &wins));
    move_rewind(&move);
    if (state == NO_STATE && is_misere(self->question))
        TRY(state_next_move(self->context, self->rule, pile, history, &move, &can_move));
    mpz_set_ui(result, wins || !can_move);
    return OK;
}

static Status count_losing(PileStrategy *self, mpz_srcptr end, mpz_ptr count) {
    if (!((const StateTable *)self->state)->is_bounded)
        return count_one_by_one(self, end, count);
    TRY(extend(self, clamp_to_word(end, UINT64_MAX)));
    sequence_count_losing(&self->sequence, end, count);
    return OK;
}

static Status certify(PileStrategy *self, Certificate *certificate) {
    if (!((const StateTable *)self->state)->is_bounded)
        return OK;
    TRY(extend(self, UINT64_MAX));
    certificate->argument = ARGUMENT_STATES;
    certificate->state_period = self->sequence.period;
    mpz_set_ui(certificate->constant, self->sequence.preperiod);
    sequence_outcome_period(&self->sequence, &certificate->pattern);
    return OK;
}

const PileMethod states_method = {
    .name = "states of history",
    .shapes = HISTORY_SHAPES,
    .conventions = IN_NORMAL_PLAY | IN_MISERE_PLAY,
    .basis = BASIS_TABLE,
    .state_size = sizeof(StateTable),
    .open = open,
    .close = close,
    .value = value_at_opening,
    .next_move = next_move_at_opening,
    .value_after = value,
    .next_move_after = next_move,
    .count_losing = count_losing,
    .certify = certify,
};
