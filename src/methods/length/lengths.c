/* Lengths come from scores (see score.h): by a theorem, by a table, or else by search. Where the moves are
 * bounded, the table stops once each score is proved to rise by its own amount with every period. Under 1,2
 * the score rises by 2 with every 3 counters. */
#include "methods/length/lengths.h"

#include "analysis/lister.h"
#include "analysis/score.h"
#include "base/budget.h"
#include "games/theorems.h"
#include "methods/search/search.h"
#include "methods/sequence.h"
#include "rule/state_graph.h"

/* No score exceeds its pile by more than 1. */
enum { MOST_SCORED_PILES = 1 << 30 };

struct Lengths {
    Context *context;
    const Rule *rule;
    Convention convention;
    ClosedForm form;
    States states;              /* empty unless the moves are bounded */
    bool is_unbounded;          /* from the opening on */
    Distaste *cells;            /* by pile, and then by state if there are any */
    uint64_t count, guessed_at; /* how many piles the table has, and had at the last guess of a period */
    uint64_t period;            /* 0 until it is proved, for the table's last piles and all after */
    Lister lister;              /* for a subtraction game with no states */
    Search *search;             /* for any other game */
};

Status lengths_new(Context *context, const Rule *rule, Convention convention, Lengths **lengths) {
    TRY(ALLOCATE(context, *lengths, 1));
    **lengths = (Lengths){context,
                          rule,
                          convention,
                          .states = {context, .game = rule_definition(rule)},
                          .is_unbounded = rule_splits(rule),
                          .lister = {context, .rule = rule}};
    mpz_init((*lengths)->form.period);
    if (rule_ranges(rule))
        find_closed_form(context, rule, &(*lengths)->form);
    return OK;
}

void lengths_free(Lengths *lengths) {
    if (!lengths)
        return;
    states_clear(&lengths->states);
    closed_form_clear(&lengths->form);
    lister_free(&lengths->lister);
    release(lengths->context, lengths->cells);
    search_free(lengths->search);
    release(lengths->context, lengths);
}

/* The cell that the move at `place` among the states' amounts leads to. */
static uint64_t cell_after(const States *states, const uint32_t *after, uint64_t pile, uint64_t place) {
    return (pile - states->amounts[place]) * states->count + after[place];
}

static Status add_row(Lengths *self, uint64_t total) {
    const States *const states = &self->states;
    if (self->count == MOST_SCORED_PILES)
        return UNDECIDED(states->context, "no period of the lengths was found");
    TRY(RESERVE(states->context, self->cells, (self->count + 1) * states->count));
    uint64_t steps = 8;
    for (uint32_t state = 0; state < states->count; state++) {
        const Runs *const moves = state_moves(&states->items[state], self->count);
        const uint32_t *const after = states_after(states, states->items[state].turn);
        Distaste best = NO_MOVE;
        for (size_t i = 0; i < moves->count; i++)
            for (uint64_t place = moves->items[i].first;
                 place <= moves->items[i].last && states->amounts[place] <= self->count; place++, steps++)
                best = (Distaste)min_word(best, self->cells[cell_after(states, after, self->count, place)]);
        self->cells[self->count * states->count + state] =
            distaste_for(score_from_best(self->convention, best));
    }
    return budget_spend(states->context, steps + states->count, ++self->count, total);
}

/* How much the cell's score has risen over the period before it. */
static int64_t rise_at(const Lengths *self, uint64_t cell, uint64_t period) {
    return (int64_t)score_of(self->cells[cell]) - score_of(self->cells[cell - period * self->states.count]);
}

/* Whether the rises are even and repeat, over the last quarter of the table. That holds a whole window. */
static bool rises_repeat(const Lengths *self, uint64_t period) {
    const uint64_t width = self->states.count;
    const uint64_t first = (self->count - self->count / 4) * width;
    uint64_t cell = self->count * width;
    while (cell > first && rise_at(self, cell - 1, period) % 2 == 0 &&
           rise_at(self, cell - 1, period) == rise_at(self, cell - 1 - period * width, period))
        cell--;
    budget_count(self->states.context, 4 + 4 * (self->count * width - cell));
    return cell == first;
}

/* Whether a best move stays a best one, however many periods are added: no rival gains on it. The pile is
 * larger than any move. */
static bool stays_best(const Lengths *self, uint64_t pile, uint32_t state, uint64_t period) {
    const uint64_t own = pile * self->states.count + state;
    const uint32_t score = score_of(self->cells[own]);
    const int64_t rise = rise_at(self, own, period);
    const Runs *const moves = state_moves(&self->states.items[state], pile);
    const uint32_t *const after = states_after(&self->states, self->states.items[state].turn);
    bool has_best = false;
    for (size_t i = 0; i < moves->count; i++)
        for (uint64_t place = moves->items[i].first; place <= moves->items[i].last; place++) {
            const uint64_t cell = cell_after(&self->states, after, pile, place);
            const uint32_t left = score_of(self->cells[cell]);
            const int64_t gain = rise_at(self, cell, period) - rise;
            if (left % 2 != score % 2 && (score % 2 ? gain < 0 : gain > 0))
                return false;
            has_best = has_best || (left + 1 == score && !gain);
        }
    return moves->count ? has_best : !rise;
}

static Status guess_and_prove(Lengths *self) {
    const States *const states = &self->states;
    self->guessed_at = self->count;
    uint64_t period = states->cycle;
    for (; period <= self->count / 4 && !rises_repeat(self, period); period += states->cycle)
        TRY(budget_spend_inner(states->context, 0));
    bool holds = period <= self->count / 4;
    for (uint64_t pile = self->count - period; holds && pile < self->count; pile++) {
        for (uint32_t state = 0; holds && state < states->count; state++)
            holds = stays_best(self, pile, state, period);
        TRY(budget_spend_inner(states->context, states->count * states->amount_count));
    }
    self->period = holds ? period : 0;
    return OK;
}

static Status score_by_states(Lengths *self, mpz_srcptr pile, uint32_t state, mpz_ptr score) {
    const States *const states = &self->states;
    uint64_t row = clamp_to_word(pile, UINT64_MAX);
    while (!self->period && self->count <= row) {
        TRY(stopped_at(states->context, add_row(self, row < MOST_SCORED_PILES ? row + 1 : NO_KNOWN_END),
                       self->count));
        if (self->count >= max_word(2 * self->guessed_at, 4 * (states->largest + states->threshold)))
            TRY(guess_and_prove(self));
    }
    mpz_set_ui(score, 0);
    if (row >= self->count) {
        row = representative(pile, self->count - self->period, self->period);
        mpz_sub_ui(score, pile, row);
        mpz_divexact_ui(score, score, self->period);
        mpz_mul_si(score, score, rise_at(self, row * states->count + state, self->period));
    }
    mpz_add_ui(score, score, score_of(self->cells[row * states->count + state]));
    return OK;
}

/* With a fixed set, misère play follows normal play the least move later, and has one more move. */
static void score_by_theorem(const Lengths *self, const ClosedForm *form, mpz_srcptr pile, mpz_ptr score) {
    const bool is_shifted = self->convention == CONVENTION_MISERE;
    INTEGER(normal_pile);
    mpz_sub(normal_pile, pile, is_shifted ? rule_ranges(self->rule)->items[0].first : WORD(0));
    mpz_set_ui(score, 1);
    if (mpz_sgn(normal_pile) < 0)
        return;
    form->theorem->length(form, normal_pile, score);
    mpz_add_ui(score, score, is_shifted ? 2 : 0);
}

static Status add_pile(Lengths *self, uint64_t total) {
    const uint64_t pile = self->count;
    size_t clause;
    Runs moves;
    TRY(RESERVE(self->context, self->cells, pile + 1));
    TRY(lister_moves(&self->lister, pile, &clause, &moves));
    Distaste best = NO_MOVE;
    uint64_t steps = 16;
    for (size_t i = 0; i < moves.count; i++) {
        const Distaste *const end = self->cells + (pile - moves.items[i].first) + 1;
        const Distaste *left = self->cells + (pile - min_word(moves.items[i].last, pile));
        for (steps += 1 + (uint64_t)(end - left) / 4; left < end; left++)
            best = *left < best ? *left : best;
    }
    self->cells[self->count++] = distaste_for(score_from_best(self->convention, best));
    return budget_spend(self->context, steps, pile, total);
}

static Status score_by_table(Lengths *self, mpz_srcptr pile, uint32_t *score) {
    const uint64_t last = clamp_to_word(pile, MOST_SCORED_PILES);
    if (last == MOST_SCORED_PILES ||
        is_short_of_memory(self->context,
                           last >= self->count + memory_left(self->context) / sizeof *self->cells))
        return UNDECIDED(self->context,
                         "only a table gives this game's length, and pile %s is past its reach",
                         brief(pile).text);
    while (self->count <= last)
        TRY(stopped_at(self->context, add_pile(self, last + 1), self->count));
    *score = score_of(self->cells[last]);
    return OK;
}

/* NO_STATE unless the moves are bounded. */
static Status find_state(Lengths *self, Memory memory, uint32_t *state) {
    States *const states = &self->states;
    TRY(states_look_up(states, memory, state));
    if (*state != NO_STATE || self->is_unbounded)
        return OK;
    States found = {self->context, .game = states->game};
    TRY(states_find(&found, memory));
    self->is_unbounded = !found.count && !mpz_sgn(memory.last);
    if (!found.count)
        return OK;
    states_clear(states);
    self->count = self->guessed_at = self->period = 0;
    *states = found;
    return states_look_up(states, memory, state);
}

static Status find_score(Lengths *self, mpz_srcptr pile, Memory memory, mpz_ptr score) {
    if (self->form.theorem && self->form.theorem->length) {
        score_by_theorem(self, &self->form, pile, score);
        return OK;
    }
    uint32_t state;
    TRY(find_state(self, memory, &state));
    if (state != NO_STATE)
        return score_by_states(self, pile, state, score);
    const bool has_table = rule_is_among(self->rule, SUBTRACTION_SHAPES);
    uint32_t word;
    if (!has_table && !self->search)
        TRY(search_new(self->context, self->rule, 1, self->convention, true, &self->search));
    TRY(has_table ? score_by_table(self, pile, &word) : search_pile_score(self->search, pile, memory, &word));
    mpz_set_ui(score, word);
    return OK;
}

Status length_of(Lengths *lengths, mpz_srcptr pile, Memory memory, mpz_ptr length) {
    TRY(find_score(lengths, pile, memory, length));
    mpz_sub_ui(length, length, lengths->convention == CONVENTION_MISERE);
    return OK;
}
