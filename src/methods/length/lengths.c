#include "methods/length/lengths.h"

#include "games/theorems.h"
#include "methods/length/rising_table.h"
#include "methods/length/shortlists.h"
#include "methods/search/search.h"
#include "methods/sequence.h"

struct Lengths {
    Context *context;
    const Rule *rule;
    Convention convention;
    RisingTable bounded;
    ClosedForm form;
    bool is_unbounded; /* from the opening on */
    ScoreTable table;  /* for any other subtraction game */
    Shortlists *shortlists;
    Search *search; /* and this for any other game */
};

Status lengths_new(Context *context, const Rule *rule, Convention convention, Lengths **lengths) {
    TRY(ALLOCATE(context, *lengths, 1));
    **lengths = (Lengths){context,
                          rule,
                          convention,
                          {{context, .game = rule_definition(rule)}, .convention = convention},
                          .is_unbounded = rule_splits(rule),
                          .table = {{context, .rule = rule}, .convention = convention}};
    mpz_init((*lengths)->form.period);
    if (rule_ranges(rule))
        find_closed_form(context, rule, &(*lengths)->form);
    return OK;
}

void lengths_free(Lengths *lengths) {
    if (!lengths)
        return;
    rising_table_clear(&lengths->bounded);
    closed_form_clear(&lengths->form);
    score_table_clear(&lengths->table);
    shortlists_free(lengths->context, lengths->shortlists);
    search_free(lengths->search);
    release(lengths->context, lengths);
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

static Status score_by_table(Lengths *self, mpz_srcptr pile, uint32_t *score) {
    ScoreTable *const table = &self->table;
    const uint64_t last = clamp_to_word(pile, MOST_SCORED_PILES);
    if (last == MOST_SCORED_PILES ||
        is_short_of_memory(self->context,
                           last >= table->count + memory_left(self->context) / sizeof *table->ranks))
        return UNDECIDED(self->context,
                         "only a table gives this game's length, and pile %s is past its reach",
                         brief(pile).text);
    if (table->count <= last) {
        const Status status = rule_fixed_moves(self->rule)
                                  ? grow_by_shortlists(table, &self->shortlists, last + 1)
                                  : score_table_grow(table, last + 1, last + 1);
        TRY(stopped_at(self->context, status, table->count));
    }
    *score = score_of(table->ranks[last]);
    return OK;
}

/* NO_STATE unless the moves are bounded. */
static Status find_state(Lengths *self, History history, uint32_t *state) {
    States *const states = &self->bounded.states;
    TRY(states_look_up(states, history, state));
    if (*state != NO_STATE || self->is_unbounded)
        return OK;
    States found = {self->context, .game = states->game};
    TRY(states_find(&found, history));
    self->is_unbounded = !found.count && !mpz_sgn(history.last);
    if (!found.count)
        return OK;
    rising_table_clear(&self->bounded);
    *states = found;
    return states_look_up(states, history, state);
}

static Status find_score(Lengths *self, mpz_srcptr pile, History history, mpz_ptr score) {
    if (self->form.theorem && self->form.theorem->length) {
        score_by_theorem(self, &self->form, pile, score);
        return OK;
    }
    uint32_t state;
    TRY(find_state(self, history, &state));
    if (state != NO_STATE)
        return rising_table_score(&self->bounded, pile, state, score);
    const bool has_table = rule_is_among(self->rule, SUBTRACTION_SHAPES);
    uint32_t word;
    if (!has_table && !self->search)
        TRY(search_new(self->context, self->rule, 1, self->convention, true, &self->search));
    TRY(has_table ? score_by_table(self, pile, &word)
                  : search_pile_score(self->search, pile, history, &word));
    mpz_set_ui(score, word);
    return OK;
}

Status length_of(Lengths *lengths, mpz_srcptr pile, History history, mpz_ptr length) {
    TRY(find_score(lengths, pile, history, length));
    mpz_sub_ui(length, length, lengths->convention == CONVENTION_MISERE);
    return OK;
}
