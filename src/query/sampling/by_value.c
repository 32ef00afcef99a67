/* A sum loses if its last pile has the value that the others call for. The others are drawn evenly, and are
 * kept with a chance in proportion to the number of piles with that value; so each loss is as likely. */
#include "base/rank.h"
#include "positions/census.h"
#include "positions/range_counts.h"
#include "query/sampling/sampling.h"

typedef struct {
    Sampling *sampling;
    PileStrategy *strategy;
    size_t pile; /* the one that is settled last, which has the longest range */
    mpz_srcptr first, last;
    ValueCounts counts; /* of that range */
    mpz_t most;         /* the greatest of those counts */
    mpz_t value;        /* that the pile needs */
    Integers piles;
} LossDrawer;

static void drawer_free(LossDrawer *self) {
    value_counts_free(&self->counts);
    mpz_clears(self->most, self->value, NULL);
    integers_free(self->sampling->context, &self->piles);
}

/* As count_at(), for a value of any size. */
static void count_of_value(const ValueCounts *counts, mpz_srcptr value, mpz_ptr count) {
    mpz_set_ui(count, 0);
    for (size_t i = 0; i < counts->edges.count; i++)
        if (compare(counts->edges.items[i], value) > 0)
            mpz_add(count, count, counts->weights.items[i]);
}

/* A count changes only at an edge, and a theorem gives few of those. */
static void greatest_count(const ValueCounts *counts, mpz_ptr count) {
    INTEGER(at_edge);
    count_of_value(counts, WORD(0), count);
    for (size_t i = 0; i < counts->edges.count; i++) {
        count_of_value(counts, counts->edges.items[i], at_edge);
        raise_to(count, at_edge);
    }
}

/* In misère play, where no value exceeds 1, an XOR of 1 loses in place of 0. */
static Status find_needed_value(LossDrawer *self) {
    bool are_small = true;
    INTEGER(value);
    mpz_set_ui(self->value, 0);
    for (size_t i = 0; i < self->piles.count; i++) {
        if (i == self->pile)
            continue;
        TRY(strategy_value(self->strategy, self->piles.items[i], value));
        are_small = are_small && compare(value, WORD(1)) <= 0;
        mpz_xor(self->value, self->value, value);
    }
    if (are_small && self->sampling->question.convention == CONVENTION_MISERE)
        mpz_combit(self->value, 0);
    return OK;
}

static Status count_with_value(void *data, mpz_srcptr end, mpz_ptr count) {
    const LossDrawer *const self = data;
    ValueCounts counts = {.context = self->sampling->context};
    INTEGER(last);
    mpz_sub_ui(last, end, 1);
    const Status status = count_range_by_value(self->sampling->question.solver, self->first, last, &counts);
    if (status == OK)
        count_of_value(&counts, self->value, count);
    value_counts_free(&counts);
    return status;
}

/* If just one pile of the range has the value, as in nim, a move from the range's end often finds it at once.
 */
static Status find_by_move(const LossDrawer *self, mpz_ptr pile, bool *is_found) {
    MOVE(move);
    TRY(self->strategy->method->next_move(self->strategy, self->last, self->value, &move, is_found));
    mpz_sub(pile, self->last, move.take);
    *is_found = *is_found && !mpz_sgn(move.split) && compare(pile, self->first) >= 0;
    return OK;
}

/* It may add nothing. */
static Status try_loss(LossDrawer *self, DistinctPositions *drawn) {
    Sampling *const sampling = self->sampling;
    RANK_BRACKET(bracket);
    INTEGER(rank);
    TRY(draw_position(sampling->context, &sampling->random, drawn->box, &self->piles));
    TRY(find_needed_value(self));
    count_of_value(&self->counts, self->value, bracket.below_high);
    random_below(&sampling->random, self->most, rank);
    if (compare(rank, bracket.below_high) >= 0)
        return OK;
    bool is_found = false;
    if (equals_word(bracket.below_high, 1))
        TRY(find_by_move(self, bracket.low, &is_found));
    if (!is_found) {
        mpz_set(bracket.low, self->first);
        mpz_add_ui(bracket.high, self->last, 1);
        TRY(narrow_to_rank(sampling->context, count_with_value, self, rank, &bracket));
    }
    mpz_set(self->piles.items[self->pile], bracket.low);
    return distinct_add(drawn, &self->piles);
}

static void choose_pile(LossDrawer *self, const takeaway_box *box, mpz_ptr longest) {
    INTEGER(side);
    for (size_t i = 0; i < box->piles; i++) {
        mpz_sub(side, box->last[i], box->first[i]);
        mpz_add_ui(side, side, 1);
        self->pile = compare(side, longest) >= 0 ? i : self->pile;
        raise_to(longest, side);
    }
    self->first = box->first[self->pile];
    self->last = box->last[self->pile];
}

Status draw_by_value(Sampling *sampling, uint64_t most_tries, DistinctPositions *drawn) {
    Context *const context = sampling->context;
    Solver *const solver = sampling->question.solver;
    CLOSED_FORM(form);
    if (sampling->listing != TAKEAWAY_LOSING_PILES || rule_has_arrows(&solver->rule) ||
        !census_is_by_values(&(Census){solver, .convention = sampling->question.convention}) ||
        !find_closed_form(context, &solver->rule, &form) || !form.theorem->count_values)
        return OK;
    __attribute__((cleanup(drawer_free))) LossDrawer self = {sampling, .counts.context = context};
    mpz_inits(self.most, self.value, NULL);
    INTEGER(side);
    INTEGER(tries);
    choose_pile(&self, drawn->box, side);
    TRY(solver_strategy(solver, NIM_VALUES, &self.strategy));
    TRY(count_range_by_value(solver, self.first, self.last, &self.counts));
    greatest_count(&self.counts, self.most);
    mpz_divexact(tries, sampling->size, side);
    mpz_mul(tries, tries, self.most);
    mpz_tdiv_q(tries, tries, sampling->rows);
    while (compare(tries, WORD(most_tries)) <= 0 && drawn->keys.count < sampling->wanted) {
        TRY(try_loss(&self, drawn));
        TRY(budget_spend(context, 32 * drawn->box->piles * mpz_size(self.last), drawn->keys.count,
                         sampling->wanted));
    }
    return OK;
}
