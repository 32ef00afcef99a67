#include "methods/length/rising_table.h"

#include "base/budget.h"
#include "base/memory.h"
#include "methods/sequence.h"

void rising_table_clear(RisingTable *table) {
    states_clear(&table->states);
    release(table->states.context, table->cells);
    *table = (RisingTable){table->states, .convention = table->convention};
}

/* Steps through the cells that one cell's moves lead to. */
typedef struct {
    const States *states;
    const Run *run, *end;
    const uint32_t *after;
    uint64_t pile, place;
} OptionWalk;

static OptionWalk options_of(const States *states, uint64_t pile, uint32_t state) {
    const Runs *const moves = state_moves(&states->items[state], pile);
    return (OptionWalk){states,
                        moves->items,
                        moves->count ? moves->items + moves->count : moves->items,
                        states_after(states, states->items[state].turn),
                        pile,
                        moves->count ? moves->items->first : 0};
}

static bool next_option(OptionWalk *options, uint64_t *cell) {
    if (options->run == options->end || options->states->amounts[options->place] > options->pile)
        return false;
    *cell = (options->pile - options->states->amounts[options->place]) * options->states->count +
            options->after[options->place];
    if (options->place++ == options->run->last && ++options->run != options->end)
        options->place = options->run->first;
    return true;
}

static Status add_row(RisingTable *table, uint64_t total) {
    const States *const states = &table->states;
    if (table->count == MOST_SCORED_PILES)
        return UNDECIDED(states->context, "no period of the lengths was found");
    TRY(RESERVE(states->context, table->cells, (table->count + 1) * states->count));
    uint64_t steps = 8;
    for (uint32_t state = 0; state < states->count; state++) {
        OptionWalk options = options_of(states, table->count, state);
        MoveRank best = NO_MOVE;
        for (uint64_t cell; next_option(&options, &cell); steps++)
            best = table->cells[cell] < best ? table->cells[cell] : best;
        table->cells[table->count * states->count + state] =
            rank_of_leaving(score_from_best(table->convention, best));
    }
    return budget_spend(states->context, steps + states->count, ++table->count, total);
}

/* Over the period before the cell. */
static int64_t rise_at(const RisingTable *table, uint64_t cell, uint64_t period) {
    return (int64_t)score_of(table->cells[cell]) -
           score_of(table->cells[cell - period * table->states.count]);
}

/* Whether the rises are even and repeat, over the last quarter of the table. That holds a whole window. */
static bool rises_repeat(const RisingTable *table, uint64_t period) {
    const uint64_t width = table->states.count;
    const uint64_t first = (table->count - table->count / 4) * width;
    uint64_t cell = table->count * width;
    while (cell > first && rise_at(table, cell - 1, period) % 2 == 0 &&
           rise_at(table, cell - 1, period) == rise_at(table, cell - 1 - period * width, period))
        cell--;
    budget_count(table->states.context, 4 + 4 * (table->count * width - cell));
    return cell == first;
}

/* Whether a best move stays a best one, however many periods are added: no rival gains on it. */
static bool stays_best(const RisingTable *table, uint64_t pile, uint32_t state, uint64_t period) {
    const uint64_t own = pile * table->states.count + state;
    const uint32_t score = score_of(table->cells[own]);
    const int64_t rise = rise_at(table, own, period);
    OptionWalk options = options_of(&table->states, pile, state);
    bool can_move = false;
    bool has_best = false;
    for (uint64_t cell; next_option(&options, &cell); can_move = true) {
        const uint32_t left = score_of(table->cells[cell]);
        const int64_t gain = rise_at(table, cell, period) - rise;
        if (left % 2 != score % 2 && (score % 2 ? gain < 0 : gain > 0))
            return false;
        has_best = has_best || (left + 1 == score && !gain);
    }
    return can_move ? has_best : !rise;
}

static Status guess_and_prove(RisingTable *table) {
    const States *const states = &table->states;
    table->guessed_at = table->count;
    uint64_t period = states->cycle;
    for (; period <= table->count / 4 && !rises_repeat(table, period); period += states->cycle)
        TRY(budget_spend_inner(states->context, 0));
    bool holds = period <= table->count / 4;
    for (uint64_t pile = table->count - period; holds && pile < table->count; pile++) {
        for (uint32_t state = 0; holds && state < states->count; state++)
            holds = stays_best(table, pile, state, period);
        TRY(budget_spend_inner(states->context, states->count * states->amount_count));
    }
    table->period = holds ? period : 0;
    return OK;
}

Status rising_table_score(RisingTable *table, mpz_srcptr pile, uint32_t state, mpz_ptr score) {
    const States *const states = &table->states;
    uint64_t row = clamp_to_word(pile, UINT64_MAX);
    while (!table->period && table->count <= row) {
        TRY(stopped_at(states->context, add_row(table, row < MOST_SCORED_PILES ? row + 1 : NO_KNOWN_END),
                       table->count));
        if (table->count >= max_word(2 * table->guessed_at, 4 * (states->largest + states->threshold)))
            TRY(guess_and_prove(table));
    }
    mpz_set_ui(score, 0);
    if (row >= table->count) {
        row = representative(pile, table->count - table->period, table->period);
        mpz_sub_ui(score, pile, row);
        mpz_divexact_ui(score, score, table->period);
        mpz_mul_si(score, score, rise_at(table, row * states->count + state, table->period));
    }
    mpz_add_ui(score, score, score_of(table->cells[row * states->count + state]));
    return OK;
}
