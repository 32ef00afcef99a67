#include "methods/length/lengths.h"

#include "analysis/lister.h"
#include "base/budget.h"
#include "methods/length/rising_table.h"
#include "methods/search/search.h"
#include "methods/sequence.h"

struct Lengths {
    Context *context;
    const Rule *rule;
    Convention convention;
    RisingTable bounded;
    bool is_unbounded; /* from the opening on */
    Lister lister;     /* the next two are for any other subtraction game */
    Distaste *table;
    uint64_t count;
    Search *search; /* and this for any other game */
};

Status lengths_new(Context *context, const Rule *rule, Convention convention, Lengths **lengths) {
    TRY(ALLOCATE(context, *lengths, 1));
    **lengths = (Lengths){context,
                          rule,
                          convention,
                          {{context, .rule = rule}, .convention = convention},
                          .is_unbounded = rule_splits(rule),
                          .lister = {context, .rule = rule}};
    return OK;
}

void lengths_free(Lengths *lengths) {
    if (!lengths)
        return;
    rising_table_clear(&lengths->bounded);
    lister_free(&lengths->lister);
    release(lengths->context, lengths->table);
    search_free(lengths->search);
    release(lengths->context, lengths);
}

/* Under a..b each two moves take a + b. Misère play follows normal play `a` piles later, with one more move.
 */
static void score_in_range(const Shape *shape, Convention convention, mpz_srcptr pile, mpz_ptr score) {
    INTEGER(rest);
    INTEGER(period);
    mpz_set(rest, pile);
    mpz_set_ui(score, convention == CONVENTION_MISERE);
    if (convention == CONVENTION_MISERE)
        mpz_sub(rest, rest, shape->least);
    if (mpz_sgn(rest) < 0)
        return;
    if (shape->greatest) {
        mpz_add(period, shape->least, shape->greatest);
        mpz_fdiv_qr(period, rest, rest, period);
    }
    mpz_add(score, score, period);
    mpz_mul_2exp(score, score, 1);
    mpz_add_ui(score, score, mpz_cmp(rest, shape->least) >= 0);
}

static Status add_pile(Lengths *self, uint64_t total) {
    const uint64_t pile = self->count;
    size_t clause;
    Runs moves;
    TRY(RESERVE(self->context, self->table, pile + 1));
    TRY(lister_moves(&self->lister, pile, &clause, &moves));
    Distaste best = NO_MOVE;
    uint64_t steps = 16;
    for (size_t i = 0; i < moves.count; i++) {
        const Distaste *const end = self->table + (pile - moves.items[i].first) + 1;
        const Distaste *left = self->table + (pile - min_word(moves.items[i].last, pile));
        for (steps += 1 + (uint64_t)(end - left) / 4; left < end; left++)
            best = *left < best ? *left : best;
    }
    self->table[self->count++] = distaste_for(score_from_best(self->convention, best));
    return budget_spend(self->context, steps, pile, total);
}

static Status score_by_table(Lengths *self, mpz_srcptr pile, uint32_t *score) {
    const uint64_t last = clamp_to_word(pile, MOST_SCORED_PILES);
    if (last == MOST_SCORED_PILES ||
        is_short_of_memory(self->context,
                           last >= self->count + memory_left(self->context) / sizeof *self->table))
        return UNDECIDED(self->context,
                         "only a table gives this game's length, and pile %s is past its reach",
                         brief(pile).text);
    while (self->count <= last)
        TRY(stopped_at(self->context, add_pile(self, last + 1), self->count));
    *score = score_of(self->table[last]);
    return OK;
}

/* NO_STATE unless the moves are bounded. */
static Status find_state(Lengths *self, Memory memory, uint32_t *state) {
    States *const states = &self->bounded.states;
    TRY(states_look_up(states, memory, state));
    if (*state != NO_STATE || self->is_unbounded)
        return OK;
    States found = {self->context, .rule = self->rule};
    TRY(states_find(&found, memory));
    self->is_unbounded = !found.count && !mpz_sgn(memory.last);
    if (!found.count)
        return OK;
    rising_table_clear(&self->bounded);
    *states = found;
    return states_look_up(states, memory, state);
}

static Status find_score(Lengths *self, mpz_srcptr pile, Memory memory, mpz_ptr score) {
    if (rule_is_among(self->rule, SHAPES(SHAPE_RANGE) | SHAPES(SHAPE_ENDLESS_RANGE))) {
        score_in_range(&self->rule->shape, self->convention, pile, score);
        return OK;
    }
    uint32_t state;
    TRY(find_state(self, memory, &state));
    if (state != NO_STATE)
        return rising_table_score(&self->bounded, pile, state, score);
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
