/* Rows are found by their ranks: in one pass through the table, or else by counting parts of the box. Both
 * give the same rows, so this choice may go by cost. */
#include "base/rank.h"
#include "query/sampling/sampling.h"

/* In positions of a pass: what finding a row by counts costs, for one pile and for each pile of several. */
enum { COST_FOR_ONE_PILE = 16, COST_FOR_EACH_PILE = 1 << 16 };

/* No table has more positions than this many bits can number. */
enum { BITS_OF_TABLE = 36 };

typedef struct {
    Sampling *sampling;
    const DistinctPositions *ranks;
    DistinctPositions *drawn;
    Integers rank, piles;   /* of the row in hand */
    uint64_t passed;        /* rows, in a pass */
    Status status;          /* of that pass */
    PileStrategy *strategy; /* NULL unless the rows are single piles under a plain rule */
    /* The part of the box that is counted: the piles before `open` are settled. */
    size_t open;
    mpz_srcptr *ends;
} RowFinder;

static void finder_free(RowFinder *self) {
    integers_free(self->sampling->context, &self->rank);
    integers_free(self->sampling->context, &self->piles);
    release(self->sampling->context, self->ends);
}

static bool has_all_rows(const RowFinder *self) {
    return self->drawn->keys.count == self->ranks->keys.count;
}

static Status take_next_rank(RowFinder *self) {
    return has_all_rows(self) ? OK : distinct_get(self->ranks, self->drawn->keys.count, &self->rank);
}

static Status keep_row(RowFinder *self, const mpz_srcptr *piles) {
    self->piles.count = 0;
    for (size_t i = 0; i < self->drawn->box->piles; i++)
        TRY(integers_push(self->sampling->context, &self->piles, piles[i]));
    TRY(distinct_add(self->drawn, &self->piles));
    return take_next_rank(self);
}

static bool pass_row(void *data, const mpz_srcptr *piles, mpz_srcptr value) {
    RowFinder *const self = data;
    (void)value;
    if (equals_word(self->rank.items[0], self->passed++))
        self->status = keep_row(self, piles);
    return self->status == OK && !has_all_rows(self);
}

static Status count_piles(void *data, mpz_srcptr end, mpz_ptr count) {
    const RowFinder *const self = data;
    return count_piles_below(self->strategy, self->sampling->listing == TAKEAWAY_LOSING_PILES, end, count);
}

static Status find_piles(RowFinder *self) {
    const takeaway_box *const box = self->drawn->box;
    RANK_BRACKET(bracket);
    INTEGER(before);
    INTEGER(rank);
    TRY(count_piles(self, *box->first, before));
    mpz_set(bracket.high, *box->first);
    mpz_set(bracket.below_high, before);
    while (!has_all_rows(self)) {
        mpz_swap(bracket.low, bracket.high); /* the ranks rise, so this row lies past the last */
        mpz_swap(bracket.below_low, bracket.below_high);
        mpz_add_ui(bracket.high, *box->last, 1);
        mpz_add(bracket.below_high, before, self->sampling->rows);
        mpz_add(rank, before, self->rank.items[0]);
        TRY(narrow_to_rank(self->sampling->context, count_piles, self, rank, &bracket));
        TRY(keep_row(self, &(mpz_srcptr){bracket.low}));
        TRY(budget_spend(self->sampling->context, 64, self->drawn->keys.count, self->ranks->keys.count));
    }
    return OK;
}

/* The rows that have the settled piles, and whose next pile is below `end`. */
static Status count_part(void *data, mpz_srcptr end, mpz_ptr count) {
    const RowFinder *const self = data;
    const size_t piles = self->drawn->box->piles;
    const bool losing = self->sampling->listing == TAKEAWAY_LOSING_PILES;
    BoxQuestion part = self->sampling->question;
    INTEGER(last);
    mpz_sub_ui(last, end, 1);
    part.is_one_of_many = true;
    self->ends[piles + self->open] = last;
    part.box = &(takeaway_box){piles, self->ends, self->ends + piles};
    const Status status = count_box(&part, (BoxWeights){0}, losing ? count : NULL, losing ? NULL : count);
    self->ends[piles + self->open] = NULL;
    return status;
}

/* Settles one pile after another. */
static Status find_position(RowFinder *self, Integers *settled) {
    const takeaway_box *const box = self->drawn->box;
    mpz_ptr rank = self->rank.items[0];
    RANK_BRACKET(bracket);
    mpz_set(bracket.below_high, self->sampling->rows);
    settled->count = 0;
    for (size_t i = 0; i < box->piles; i++) {
        TRY(integers_push(self->sampling->context, settled, box->last[i]));
        self->ends[i] = box->first[i];
        self->ends[box->piles + i] = box->last[i];
    }
    for (self->open = 0; self->open < box->piles; self->open++) {
        mpz_set(bracket.low, box->first[self->open]);
        mpz_add_ui(bracket.high, box->last[self->open], 1);
        mpz_sub(bracket.below_high, bracket.below_high, bracket.below_low);
        mpz_set_ui(bracket.below_low, 0);
        TRY(narrow_to_rank(self->sampling->context, count_part, self, rank, &bracket));
        mpz_sub(rank, rank, bracket.below_low);
        mpz_set(settled->items[self->open], bracket.low);
        self->ends[self->open] = self->ends[box->piles + self->open] = settled->items[self->open];
    }
    return keep_row(self, self->ends);
}

static Status find_positions(RowFinder *self) {
    Context *const context = self->sampling->context;
    Integers settled = {0};
    Status status =
        block_reserve(context, &self->ends, 2 * self->drawn->box->piles, sizeof(mpz_srcptr), false);
    while (status == OK && !has_all_rows(self)) {
        status = find_position(self, &settled);
        if (status == OK)
            status = budget_spend(context, 64, self->drawn->keys.count, self->ranks->keys.count);
    }
    integers_free(context, &settled);
    return status;
}

/* Where a count itself goes through a table, one pass is better than many counts. */
static Status is_pass_quicker(const RowFinder *self, bool *is_quicker) {
    const Sampling *const sampling = self->sampling;
    const uint64_t cost = self->strategy ? COST_FOR_ONE_PILE : COST_FOR_EACH_PILE * self->drawn->box->piles;
    INTEGER(number);
    mpz_tdiv_q_ui(number, sampling->size, cost);
    *is_quicker = lists_every_position(sampling) || compare(number, WORD(self->ranks->keys.count)) <= 0;
    if (*is_quicker || mpz_sizeinbase(sampling->size, 2) > BITS_OF_TABLE)
        return OK;
    bool counts_quickly = self->strategy && strategy_counts_quickly(self->strategy);
    if (!self->strategy)
        TRY(count_box_by_automaton(&sampling->question, (BoxWeights){0}, number, NULL, &counts_quickly));
    *is_quicker = !counts_quickly;
    return OK;
}

static Status find_rows(RowFinder *self) {
    const Sampling *const sampling = self->sampling;
    const takeaway_box *const box = self->drawn->box;
    bool passes;
    if (box->piles == 1 && !rule_has_arrows(&sampling->question.solver->rule) &&
        !lists_every_position(sampling))
        TRY(game_strategy(sampling->game, outcome_question(sampling->game), &self->strategy));
    TRY(is_pass_quicker(self, &passes));
    TRY(take_next_rank(self));
    if (!passes)
        return self->strategy ? find_piles(self) : find_positions(self);
    TRY(takeaway_table_box(sampling->game, sampling->listing, box, pass_row, self));
    return self->status;
}

Status draw_by_rank(Sampling *sampling, DistinctPositions *drawn) {
    Context *const context = sampling->context;
    const uint64_t count = clamp_to_word(sampling->rows, sampling->wanted);
    INTEGER(rank);
    DISTINCT_POSITIONS(ranks, context, (&(takeaway_box){1, NULL, &(mpz_srcptr){sampling->rows}}));
    while (ranks.keys.count < count) {
        if (equals_word(sampling->rows, count))
            mpz_set_ui(rank, ranks.keys.count);
        else
            random_below(&sampling->random, sampling->rows, rank);
        TRY(distinct_add(&ranks, &(Integers){&rank, .count = 1}));
        TRY(budget_spend(context, 16 + mpz_size(rank), ranks.keys.count, count));
    }
    TRY(distinct_sort(&ranks));
    __attribute__((cleanup(finder_free))) RowFinder finder = {sampling, &ranks, .drawn = drawn};
    return find_rows(&finder);
}
