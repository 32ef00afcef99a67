#include "methods/memory/state_table.h"

#include "base/budget.h"
#include "base/memory.h"
#include "methods/sequence.h"

void state_table_clear(StateTable *table) {
    states_clear(&table->states);
    release(table->states.context, table->rows);
    release(table->states.context, table->next_win);
    *table = (StateTable){table->states, .convention = table->convention};
}

Status state_table_restart(StateTable *table, Memory other) {
    States *const states = &table->states;
    States found = {states->context, .game = states->game};
    TRY(states_find(&found, other));
    if (!found.count)
        return OK;
    state_table_clear(table);
    *states = found;
    table->row_words = (states->count + 63) / 64;
    table->start = max_word(states->largest, states->threshold);
    return OK;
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
            if (amount <= pile && after[place] != NO_STATE &&
                !state_table_wins(table, pile - amount, after[place]))
                next = place;
            next_win[place] = next;
        }
    }
}

static bool state_wins(const StateTable *table, const MemoryState *state, uint64_t pile) {
    const Runs *const moves = state_moves(state, pile);
    const uint32_t *const next_win = table->next_win + state->turn * table->states.amount_count;
    for (size_t i = 0; i < moves->count; i++)
        if (next_win[moves->items[i].first] <= moves->items[i].last)
            return true;
    return table->convention == CONVENTION_MISERE &&
           (!moves->count || table->states.amounts[moves->items->first] > pile);
}

/* The window that is looked for moves on whenever the table has doubled, so any preperiod is passed. */
static void look_for_repeat(StateTable *table) {
    const uint64_t words = table->states.largest * table->row_words;
    if (table->count <= table->start || (table->count - table->start) % table->states.cycle)
        return;
    if (memcmp(table->rows + table->start * table->row_words - words,
               table->rows + table->count * table->row_words - words, words * sizeof *table->rows) == 0)
        table->period = table->count - table->start;
    else if (table->count >= 2 * table->start)
        table->start = table->count;
}

static Status add_row(StateTable *table, uint64_t total) {
    const States *const states = &table->states;
    TRY(ALLOCATE(states->context, table->next_win, states->turn_count * states->amount_count + 1));
    TRY(RESERVE(states->context, table->rows, (table->count + 1) * table->row_words));
    find_winning_moves(table, table->count);
    uint64_t *const row = table->rows + table->count * table->row_words;
    for (uint32_t state = 0; state < states->count; state++)
        row[state / 64] |= (uint64_t)state_wins(table, &states->items[state], table->count) << state % 64;
    table->count++;
    look_for_repeat(table);
    return budget_spend(states->context, 8 + states->turn_count * states->amount_count + states->count,
                        table->count, total);
}

Status state_table_reach(StateTable *table, mpz_srcptr pile, uint64_t *row) {
    *row = pile ? clamp_to_word(pile, UINT64_MAX) : UINT64_MAX;
    while (!table->period && table->count <= *row)
        TRY(stopped_at(table->states.context, add_row(table, *row < UINT32_MAX ? *row + 1 : NO_KNOWN_END),
                       table->count));
    if (pile && *row >= table->count)
        *row = representative(pile, table->start, table->period);
    return OK;
}
