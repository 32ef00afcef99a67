#include "positions/boxes.h"

#include "base/budget.h"
#include "methods/automatic/counting.h"
#include "positions/automata.h"
#include "proof/automata/claims.h"
#include "proof/tuple_checker.h"

/* In cells of a table: the cost of weighing a position, and of solving one by itself. */
enum { COST_TO_WEIGH = 8, COST_TO_SOLVE = 64 };

typedef struct {
    const BoxQuestion *question;
    takeaway_listing listing;
    takeaway_box_row *row;
    void *data;
    mpz_t size;           /* how many positions the box has; it may stop short once that is vast */
    Integers piles;       /* of the position in hand */
    mpz_srcptr *pointers; /* to those */
    const TupleTable *table;
} BoxListing;

static Context *context_of_box(const BoxListing *self) {
    return self->question->solver->context;
}

static void listing_free(BoxListing *self) {
    integers_free(context_of_box(self), &self->piles);
    release(context_of_box(self), self->pointers);
    mpz_clear(self->size);
}

static Status set_piles(BoxListing *self, const mpz_srcptr *piles) {
    self->piles.count = 0;
    for (size_t i = 0; i < self->question->box->piles; i++)
        TRY(integers_push(context_of_box(self), &self->piles, piles[i]));
    return OK;
}

/* Looks for a table, and goes to the first position. `cost` is as for tuples_table(). */
static Status listing_start(BoxListing *self, uint64_t *cost) {
    const takeaway_box *const box = self->question->box;
    Solver *const solver = self->question->solver;
    INTEGER(side);
    mpz_init_set_ui(self->size, 1);
    for (size_t i = 0; i < box->piles && mpz_size(self->size) == 1; i++) {
        mpz_sub(side, box->last[i], box->first[i]);
        mpz_addmul(self->size, self->size, side);
    }
    if (is_of_tuples(solver->rule.written) || (rule_has_arrows(&solver->rule) && box->piles == 1)) {
        TupleSolver *tuples;
        TRY(solver_tuples(solver, self->question->convention, &tuples));
        TRY(set_piles(self, box->last));
        TRY(tuples_table(tuples,
                         self->listing == TAKEAWAY_NIM_VALUES ? MEASURE_NIM_VALUE
                         : self->listing == TAKEAWAY_LENGTHS  ? MEASURE_LENGTH
                                                              : MEASURE_OUTCOME,
                         &self->piles, self->size, &self->table, cost));
    }
    TRY(set_piles(self, box->first));
    TRY(block_reserve(solver->context, &self->pointers, box->piles, sizeof(mpz_srcptr), false));
    for (size_t i = 0; i < box->piles; i++)
        self->pointers[i] = self->piles.items[i];
    return OK;
}

/* Steps the first `count` piles on, the last fastest. False after the last. */
static bool step_piles(BoxListing *self, size_t count) {
    const takeaway_box *const box = self->question->box;
    for (; count && compare(self->piles.items[count - 1], box->last[count - 1]) == 0; count--)
        mpz_set(self->piles.items[count - 1], box->first[count - 1]);
    if (count)
        mpz_add_ui(self->piles.items[count - 1], self->piles.items[count - 1], 1);
    return count > 0;
}

/* False if the listing is to end. */
static bool give_row(const BoxListing *self, mpz_srcptr value) {
    const bool wins = mpz_sgn(value) != 0;
    if (self->listing == TAKEAWAY_NIM_VALUES || self->listing == TAKEAWAY_LENGTHS)
        return self->row(self->data, self->pointers, value);
    return self->listing == (wins ? TAKEAWAY_LOSING_PILES : TAKEAWAY_WINNING_PILES) ||
           self->row(self->data, self->pointers, WORD(wins));
}

/* The cell of the position in hand, but with its last pile 0. */
static uint64_t row_start(const BoxListing *self) {
    uint64_t cell = 0;
    for (size_t i = 0; i + 1 < self->piles.count; i++)
        cell += mpz_get_ui(self->piles.items[i]) * self->table->box.strides[i];
    return cell;
}

/* The first cell from this one on that may lose; or one past `last`. */
static uint64_t next_loss(const TupleTable *table, uint64_t cell, uint64_t last) {
    while (table->losing_bits && cell <= last && !(table->losing_bits[cell / 64] >> cell % 64))
        cell = (cell | 63) + 1;
    return table->losing_bits && cell <= last ? cell + lowest_bit(table->losing_bits[cell / 64] >> cell % 64)
                                              : cell;
}

static Status list_from_table(BoxListing *self) {
    const size_t pile = self->piles.count - 1;
    const uint64_t first = mpz_get_ui(self->question->box->first[pile]);
    const uint64_t last = mpz_get_ui(self->question->box->last[pile]);
    const uint32_t surplus =
        self->listing == TAKEAWAY_LENGTHS && self->question->convention == CONVENTION_MISERE;
    uint64_t done = 0;
    do {
        const uint64_t start = row_start(self);
        for (uint64_t cell = start + first;; cell++) {
            if (self->listing == TAKEAWAY_LOSING_PILES)
                cell = next_loss(self->table, cell, start + last);
            if (cell > start + last)
                break;
            mpz_set_ui(self->piles.items[pile], cell - start);
            if (!give_row(self, WORD((table_entry(self->table, cell) ^ SETTLED) - surplus)))
                return OK;
            TRY(budget_spend(context_of_box(self), 8, done + cell - start - first, mpz_get_ui(self->size)));
        }
        done += last - first + 1;
        TRY(budget_spend(context_of_box(self), 8 + (last - first) / 64, done, mpz_get_ui(self->size)));
    } while (step_piles(self, pile));
    return OK;
}

static Status solve_in_hand(const BoxListing *self, PositionOracle *oracle, mpz_ptr value) {
    Position *const position = &oracle->position;
    if (self->listing != TAKEAWAY_LENGTHS)
        return oracle_value(oracle, &self->piles, value);
    piles_empty(position->context, &position->board.piles);
    for (size_t i = 0; i < self->piles.count; i++)
        TRY(piles_insert(position->context, &position->board.piles, i, self->piles.items[i]));
    TRY(position_survey(position));
    return position_length(position, value);
}

static Status list_one_by_one(BoxListing *self) {
    const Question question =
        self->listing == TAKEAWAY_NIM_VALUES ? NIM_VALUES : outcomes_under(self->question->convention);
    POSITION_ORACLE(oracle, self->question->solver, question);
    INTEGER(value);
    for (uint64_t done = 0;; done++) {
        TRY(solve_in_hand(self, &oracle, value));
        if (!give_row(self, value) || !step_piles(self, self->piles.count))
            return OK;
        TRY(budget_spend(context_of_box(self), 32 * self->piles.count, done,
                         clamp_to_word(self->size, END_UNCOUNTED)));
    }
}

Status list_box(const BoxQuestion *question, takeaway_listing listing, takeaway_box_row *row, void *data) {
    __attribute__((cleanup(listing_free))) BoxListing self = {question, listing, row, .data = data};
    TRY(listing_start(&self, NULL));
    return self.table ? list_from_table(&self) : list_one_by_one(&self);
}

typedef struct {
    const BoxListing *listing;
    BoxWeights weights;
    mpz_ptr sums[2]; /* of the losing positions, and of the winning ones */
    mpz_t term;
    Status status;
} BoxTally;

static Status add_position(BoxTally *tally, bool wins) {
    Context *const context = context_of_box(tally->listing);
    const Integers *const piles = &tally->listing->piles;
    mpz_srcptr variables[MAX_VARIABLES];
    const Scope scope = {tally->weights.arguments, piles->items[0], .variables = variables, .piles = piles};
    for (size_t i = 0; i < min_word(piles->count, MAX_PLACES); i++)
        variables[i] = piles->items[i];
    bool holds = true;
    if (tally->weights.where)
        TRY(expr_holds(context, tally->weights.where, &scope, &holds));
    if (holds && tally->weights.total)
        TRY(expr_value(context, tally->weights.total, &scope, tally->term));
    if (holds)
        mpz_add(tally->sums[wins], tally->sums[wins], tally->term);
    return OK;
}

static bool tally_row(void *data, const mpz_srcptr *piles, mpz_srcptr value) {
    BoxTally *const tally = data;
    (void)piles;
    return (tally->status = add_position(tally, mpz_sgn(value) != 0)) == OK;
}

static uint64_t count_row_losses(const TupleTable *table, uint64_t cell, uint64_t last) {
    uint64_t count = 0;
    for (; table->losing_bits && cell <= last; cell = (cell | 63) + 1) {
        const uint64_t bits = table->losing_bits[cell / 64] >> cell % 64 & low_bits(last - cell + 1);
        count += bits ? count_bits(bits) : 0;
    }
    for (; table->outcomes && cell <= last; cell++)
        count += table->outcomes[cell] == BYTE_SETTLED;
    for (; cell <= last; cell++)
        count += table->values[cell] == SETTLED;
    return count;
}

static void count_from_table(BoxListing *self, mpz_ptr losing, mpz_ptr winning) {
    const size_t pile = self->piles.count - 1;
    uint64_t count = 0;
    do
        count += count_row_losses(self->table, row_start(self) + mpz_get_ui(self->question->box->first[pile]),
                                  row_start(self) + mpz_get_ui(self->question->box->last[pile]));
    while (step_piles(self, pile));
    if (losing)
        mpz_set_ui(losing, count);
    if (winning)
        mpz_sub_ui(winning, self->size, count);
}

/* A sum's automaton comes from the nim-values of one pile, if those have a pattern. */
static Status count_with_automaton(const BoxQuestion *question, BoxWeights weights, const Integers *last,
                                   uint64_t steps, Integers *sums) {
    Solver *const solver = question->solver;
    const takeaway_box *const box = question->box;
    TREE_STORE(store, solver->context, weights.arguments);
    CountRequest request = {NULL, box->first, box->last,
                            weights.where ? about_places(&store, weights.where, box->piles) : NULL,
                            weights.total ? about_places(&store, weights.total, box->piles) : NULL};
    TRY(store.builder.status);
    Check check;
    TRY(solver_proof_for_sum(solver, question->convention, &check));
    const Pattern *const pattern = check.accepted ? &check.accepted->pattern : NULL;
    POOL(pool, solver->context, pattern && pattern->automaton ? pattern->automaton->numeration : IN_BASE(2));
    if (pattern && (pattern->automaton || pattern->values)) {
        request.game = automaton_of_sum(&pool, check.accepted, box->piles, QUANTITY_OUTCOME);
    } else {
        ProvedAutomaton *found;
        const char *reason;
        TRY(solver_automaton(solver, outcomes_under(question->convention), box->piles, last, steps, &found,
                             &reason));
        if (!found)
            return UNDECIDED(solver->context, "%s", reason);
        pool.numeration = found->moves.numeration;
        request.game = automaton_of_openings(&pool, &found->certificate);
    }
    TRY(pool.status);
    return count_by_value(solver->context, &request, sums);
}

/* What it would cost to go through the positions. The losing ones are often few, and are taken as free. */
static Status plain_cost(const BoxQuestion *question, bool weighs_wins, uint64_t *cost) {
    __attribute__((cleanup(listing_free))) BoxListing self = {question, .listing = TAKEAWAY_OUTCOMES};
    *cost = 0;
    TRY(listing_start(&self, cost));
    const uint64_t size = clamp_to_word(self.size, (uint64_t)1 << 48);
    *cost += !self.table && !*cost ? COST_TO_SOLVE * size : weighs_wins ? COST_TO_WEIGH * size : 0;
    return OK;
}

/* `sums` stays empty if it gives up. */
static Status try_automaton(const BoxQuestion *question, BoxWeights weights, bool counts_wins,
                            Integers *sums) {
    Context *const context = question->solver->context;
    const takeaway_box *const box = question->box;
    uint64_t cost = 0;
    if (box->piles <= MOST_PLACES && question->is_one_of_many)
        cost = UINT64_MAX;
    else if (box->piles <= MOST_PLACES)
        TRY(plain_cost(question, counts_wins && (weights.where || weights.total), &cost));
    const uint64_t steps = steps_before(cost);
    if (!steps)
        return OK;
    mpz_t last[MOST_PLACES];
    for (size_t i = 0; i < box->piles; i++)
        *last[i] = *box->last[i];
    bool is_counted;
    const Attempt attempt = attempt_begin(context, steps == MOST_AUTOMATON_STEPS ? NO_STEP_LIMIT : 2 * steps);
    TRY(attempt_end(
        context, attempt,
        count_with_automaton(question, weights, &(Integers){last, .count = box->piles}, steps, sums),
        &is_counted));
    sums->count = is_counted ? sums->count : 0;
    return OK;
}

static Status count_each(const BoxQuestion *question, BoxWeights weights, mpz_ptr losing, mpz_ptr winning) {
    BoxTally tally = {NULL, weights, .sums = {losing, winning}};
    __attribute__((cleanup(listing_free))) BoxListing self = {question,
                                                              !winning  ? TAKEAWAY_LOSING_PILES
                                                              : !losing ? TAKEAWAY_WINNING_PILES
                                                                        : TAKEAWAY_OUTCOMES,
                                                              tally_row, .data = &tally};
    tally.listing = &self;
    TRY(listing_start(&self, NULL));
    if (self.table && !weights.where && !weights.total) {
        count_from_table(&self, losing, winning);
        return OK;
    }
    if (!self.table && !mpz_fits_uint_p(self.size))
        return UNDECIDED(
            context_of_box(&self),
            "no table or automaton counts these positions, and they are too many to solve one by one");
    for (size_t i = 0; i < COUNT_OF(tally.sums); i++)
        if (tally.sums[i])
            mpz_set_ui(tally.sums[i], 0);
    mpz_init_set_ui(tally.term, 1);
    const Status status = self.table ? list_from_table(&self) : list_one_by_one(&self);
    mpz_clear(tally.term);
    return status == OK ? tally.status : status;
}

Status count_box_by_automaton(const BoxQuestion *question, BoxWeights weights, mpz_ptr losing,
                              mpz_ptr winning, bool *is_counted) {
    Integers sums = {0};
    const Status status = try_automaton(question, weights, winning != NULL, &sums);
    *is_counted = status == OK && sums.count;
    if (*is_counted && losing)
        mpz_swap(losing, sums.items[0]);
    if (*is_counted && winning)
        mpz_swap(winning, sums.items[1]);
    integers_free(question->solver->context, &sums);
    return status;
}

Status count_box(const BoxQuestion *question, BoxWeights weights, mpz_ptr losing, mpz_ptr winning) {
    bool is_counted;
    TRY(count_box_by_automaton(question, weights, losing, winning, &is_counted));
    return is_counted ? OK : count_each(question, weights, losing, winning);
}
