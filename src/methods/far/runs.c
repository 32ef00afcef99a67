/* Where the moves are ranges whose landing piles never fall (see reach.h), the piles with one value come in
 * runs, whose ends are found by doubling and bisection. Under 1..n/2 the losing runs are the single piles
 * 2^k - 1. Under "to n/2, to n/3" the nim-values below 10^18 make 71 runs. */
#include <math.h>

#include "base/gallop.h"
#include "methods/chooser.h"
#include "methods/far/reach.h"
#include "methods/table/table.h"

/* A stretch is piles with one value that are settled together. It counts once more for each smaller
 * nim-value, since a move to each must be kept in reach. */
enum { MOST_STRETCHES = 1 << 20, MOST_LIMBS = 1 << 24 };

/* Rules such as "1, to n/2" have short runs at every size, unless the losing piles soon end. */
enum { MOST_SHORT_STRETCHES = 1 << 8 };

/* Of the piles that a table settles. Later nim-values are seldom in fewer runs than theirs. */
enum { LATEST_START = 1 << 22, MOST_TABLED_RUNS = 1 << 12 };

typedef struct {
    Reaches reaches;
    uint64_t start;  /* one clause holds from this pile on, and a table settles those before it */
    mpz_t end;       /* the piles below it are settled */
    Spans *by_value; /* their runs; for outcomes, only the losing ones */
    /* For quick look-ups, all the runs that start within a word, in order. */
    uint64_t *firsts;
    uint32_t *values;
    size_t word_runs;
    /* For giving up early: the stretches so far, those before `end` got its length in bits, and those of the
     * last such doubling. */
    uint64_t stretches, before_doubling, last_doubling;
} ValueRuns;

static bool has_short_runs(const Reaches *reaches) {
    bool has_constant = false;
    for (const Reach *range = reaches->ranges; range < reaches->ranges + reaches->count; range++) {
        if (!range->is_constant && !range->is_single)
            return false;
        has_constant = has_constant || range->is_constant;
    }
    return has_constant;
}

/* A move changes the nim-value, so no run is longer than a move. */
static bool has_bounded_move(const Reaches *reaches) {
    const GrowthScope scope = growth_scope(&reaches->store, USES_PILE, 0);
    for (const Reach *range = reaches->ranges; range < reaches->ranges + reaches->count; range++)
        if (expr_is_constant(range->least) || isfinite(growth_of(&scope, range->least).value.most))
            return true;
    return false;
}

/* The clauses must settle on one. */
static Status open(PileStrategy *self, bool *applies) {
    ValueRuns *const state = self->state;
    mpz_init(state->end);
    REGULARITY(self->context, regularity);
    TRY(clause_regularity(self->rule, &regularity));
    const Schedule schedule = schedule_of(&regularity);
    *applies = schedule.known && schedule.cycle == 1 && schedule.threshold <= LATEST_START;
    if (!*applies)
        return OK;
    size_t clause;
    state->start = schedule.threshold;
    TRY(rule_clause_at(self->context, self->rule, WORD(state->start), &clause));
    TRY(find_reaches(self->context, self->rule, clause, &state->reaches, applies));
    *applies = *applies && !(asks_values(self->question) && has_bounded_move(&state->reaches));
    return OK;
}

static void close(PileStrategy *self) {
    ValueRuns *const state = self->state;
    for (size_t value = 0; value < block_bytes(state->by_value) / sizeof *state->by_value; value++)
        spans_free(self->context, &state->by_value[value]);
    release(self->context, state->by_value);
    release(self->context, state->firsts);
    release(self->context, state->values);
    mpz_clear(state->end);
    store_empty(&state->reaches.store);
}

static const Spans *runs_with(const ValueRuns *state, uint64_t value) {
    static const Spans none = {0};
    return value < block_bytes(state->by_value) / sizeof *state->by_value ? &state->by_value[value] : &none;
}

/* The last run that starts at or before the pile, or NULL. */
static const Span *run_before(const Spans *runs, mpz_srcptr pile) {
    const Span *const next = spans_find(runs, pile);
    const size_t count =
        !next ? runs->count : (size_t)(next - runs->items) + (compare(next->first, pile) <= 0);
    return count ? &runs->items[count - 1] : NULL;
}

/* Lowers `last` to the last pile of the stretch at which the landing is still below the target. */
static Status stop_before(const ValueRuns *state, RisingFunction *landing, const Reach *range,
                          mpz_srcptr target, mpz_ptr last) {
    INTEGER(pile);
    mpz_add_ui(pile, state->end, 1);
    TRY(gallop(landing, range, target, last, pile));
    mpz_sub_ui(last, pile, 1);
    return OK;
}

static Status landings(const Reach *range, mpz_srcptr pile, mpz_ptr lowest, mpz_ptr highest) {
    TRY(lowest_landing(range, pile, lowest));
    return highest_landing(range, pile, highest);
}

/* Lowers `last` to the last pile from which the range still reaches `pile` or below. `highest` is where its
 * least move lands now. A wider range than one amount may become empty, and is only sure to have a move while
 * its lowest landing is at most `highest`. */
static Status stop_once_past(const ValueRuns *state, const Reach *range, mpz_srcptr highest, mpz_srcptr pile,
                             mpz_ptr last) {
    INTEGER(target);
    mpz_add_ui(target, range->is_single || mpz_cmp(pile, highest) < 0 ? pile : highest, 1);
    return stop_before(state, lowest_landing, range, target, last);
}

/* The first range with a move from the next pile; or unless `goal` is NULL, with one into those runs. It then
 * lowers `last` to where that is sure to stay so. */
static Status find_move(const ValueRuns *state, const Spans *goal, mpz_ptr last, bool *found) {
    INTEGER(lowest);
    INTEGER(highest);
    *found = false;
    for (const Reach *range = state->reaches.ranges; range < state->reaches.ranges + state->reaches.count;
         range++) {
        TRY(landings(range, state->end, lowest, highest));
        const Span *const run = goal ? run_before(goal, highest) : NULL;
        *found = mpz_cmp(lowest, highest) <= 0 && (!goal || (run && mpz_cmp(lowest, run->last) <= 0));
        mpz_sub_ui(lowest, state->end, 1);
        if (*found)
            return stop_once_past(state, range, highest, run ? run->last : lowest, last);
    }
    return OK;
}

/* Lowers `last` to where no range can yet have a move; or unless `goal` is NULL, one into those runs or
 * into the stretch itself. */
static Status keep_out_of_reach(const ValueRuns *state, const Spans *goal, mpz_ptr last) {
    INTEGER(target);
    for (const Reach *range = state->reaches.ranges; range < state->reaches.ranges + state->reaches.count;
         range++) {
        TRY(lowest_landing(range, state->end, target));
        const Span *const run = goal ? spans_find(goal, target) : NULL;
        if (goal)
            raise_to(target, run ? run->first : state->end);
        TRY(stop_before(state, highest_landing, range, target, last));
    }
    return OK;
}

static bool keeps_runs_of(const PileStrategy *self, uint32_t value) {
    return !value || asks_values(self->question);
}

/* Gives the value to the piles from `end` to `last`. On failure nothing has changed. */
static Status add_run(const PileStrategy *self, uint32_t value, mpz_srcptr last) {
    ValueRuns *const state = self->state;
    Context *const context = self->context;
    const size_t count = state->word_runs;
    const bool starts_word_run = is_word(state->end) && (!count || state->values[count - 1] != value);
    TRY(RESERVE(context, state->firsts, count + 1));
    TRY(RESERVE(context, state->values, count + 1));
    TRY(RESERVE(context, state->by_value, (size_t)value + 1));
    if (keeps_runs_of(self, value)) {
        Spans *const runs = &state->by_value[value];
        INTEGER(before);
        mpz_sub_ui(before, state->end, 1);
        TRY(runs->count && compare(runs->items[runs->count - 1].last, before) == 0
                ? integer_keep(context, runs->items[runs->count - 1].last, last, &runs->charged)
                : spans_add(context, runs, state->end, last));
    }
    state->firsts[count] = mpz_get_ui(state->end);
    state->values[count] = value;
    state->word_runs += starts_word_run;
    mpz_add_ui(state->end, last, 1);
    return OK;
}

/* Settles the next stretch, which ends at `last` at the latest. Throughout it each smaller value must stay in
 * reach, and its own out of reach. */
static Status add_stretch(const PileStrategy *self, mpz_ptr last) {
    ValueRuns *const state = self->state;
    uint32_t mex = 0;
    bool is_reached = true;
    for (; is_reached && keeps_runs_of(self, mex); mex += is_reached)
        TRY(find_move(state, runs_with(state, mex), last, &is_reached));
    bool can_move = true; /* which matters only in misère play */
    if (!is_reached && is_misere(self->question))
        TRY(find_move(state, NULL, last, &can_move));
    if (!is_reached)
        TRY(keep_out_of_reach(state, can_move ? runs_with(state, mex) : NULL, last));
    const size_t bits = mpz_sizeinbase(state->end, 2);
    TRY(add_run(self, value_from_mex(self->question, mex, can_move), last));
    state->stretches += 1 + (asks_values(self->question) ? mex : 0);
    if (mpz_sizeinbase(state->end, 2) > bits) {
        state->last_doubling = state->stretches - state->before_doubling;
        state->before_doubling = state->stretches;
    }
    return OK;
}

static Status settle_by_table(PileStrategy *self) {
    const ValueRuns *const state = self->state;
    TRY(table_sample(self, state->start));
    const Cells cells = self->sequence.cells;
    for (uint64_t pile = mpz_get_ui(state->end); pile < state->start; pile++) {
        if (asks_values(self->question) && state->word_runs > MOST_TABLED_RUNS)
            return gives_up(self);
        if (pile + 1 == state->start || cell_value(cells, pile + 1) != cell_value(cells, pile))
            TRY(add_run(self, cell_value(cells, pile), WORD(pile)));
    }
    return OK;
}

/* Settles the piles up to this one. To give up early, it expects each doubling of the pile to take as many
 * stretches as the last did. */
static Status settle(PileStrategy *self, mpz_srcptr pile) {
    ValueRuns *const state = self->state;
    if (compare(pile, state->end) < 0)
        return OK;
    const uint64_t most = min_word(MOST_STRETCHES, MOST_LIMBS / (1 + mpz_size(pile)));
    INTEGER(last);
    if (mpz_cmp_ui(state->end, state->start) < 0)
        TRY(settle_by_table(self));
    while (mpz_cmp(state->end, pile) <= 0) {
        if ((state->stretches > MOST_SHORT_STRETCHES && has_short_runs(&state->reaches)) ||
            state->stretches +
                    state->last_doubling * (mpz_sizeinbase(pile, 2) - mpz_sizeinbase(state->end, 2)) >
                most)
            return gives_up(self);
        mpz_mul_2exp(last, pile, 1);
        TRY(add_stretch(self, last));
    }
    return OK;
}

/* A binary search with no branch to mispredict. */
static uint32_t value_of_word(const ValueRuns *state, uint64_t pile) {
    size_t run = 0;
    for (size_t count = state->word_runs; count > 1; count -= count / 2)
        run += state->firsts[run + count / 2] <= pile ? count / 2 : 0;
    return state->values[run];
}

static Status value(PileStrategy *self, mpz_srcptr pile, mpz_ptr result) {
    const ValueRuns *const state = self->state;
    TRY(settle(self, pile));
    uint32_t found = is_word(pile) ? value_of_word(state, mpz_get_ui(pile)) : 0;
    while (!is_word(pile) && keeps_runs_of(self, found) && !spans_contain(&state->by_value[found], pile))
        found++;
    mpz_set_ui(result, found);
    return OK;
}

/* The least move goes to the last pile in reach that has the value. */
static Status next_move(PileStrategy *self, mpz_srcptr pile, mpz_srcptr target, Move *move, bool *found) {
    const ValueRuns *const state = self->state;
    TRY(mpz_cmp_ui(pile, state->start) < 0 ? gives_up(self) : settle(self, pile));
    INTEGER(lowest);
    INTEGER(highest);
    INTEGER(allowed);
    INTEGER(best);
    const Spans *const goal = runs_with(state, clamp_to_word(target, UINT64_MAX));
    mpz_sub(allowed, pile, move->take);
    mpz_set_si(best, -1);
    for (size_t i = 0; i < state->reaches.count; i++) {
        TRY(landings(&state->reaches.ranges[i], pile, lowest, highest));
        lower_to(highest, allowed);
        const Span *const run = run_before(goal, highest);
        if (run)
            lower_to(highest, run->last);
        if (run && mpz_cmp(lowest, highest) <= 0)
            raise_to(best, highest);
    }
    *found = mpz_sgn(best) >= 0;
    mpz_sub(move->take, pile, best);
    return OK;
}

static Status count_losing(PileStrategy *self, mpz_srcptr end, mpz_ptr count) {
    TRY(settle(self, end));
    const Spans *const losing = runs_with(self->state, 0);
    mpz_set_ui(count, 0);
    for (const Span *run = losing->items;
         run && run < losing->items + losing->count && mpz_cmp(run->first, end) < 0; run++) {
        const bool is_whole = mpz_cmp(run->last, end) < 0;
        mpz_add(count, count, is_whole ? run->last : end);
        mpz_sub(count, count, run->first);
        mpz_add_ui(count, count, is_whole);
    }
    return budget_spend_inner(self->context, losing->count * (8 + mpz_size(end)));
}

const PileMethod runs_method = {
    .name = "runs",
    .shapes = SUBTRACTION_SHAPES,
    .conventions = IN_NORMAL_PLAY | IN_MISERE_PLAY,
    .state_size = sizeof(ValueRuns),
    .open = open,
    .close = close,
    .value = value,
    .next_move = next_move,
    .count_losing = count_losing,
    .most_steps = 1 << 29,
    .basis = BASIS_RUNS,
};
