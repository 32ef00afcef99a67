/* Outcomes, where the moves are ranges whose landing piles never fall (see reach.h). The losing piles then
 * come in runs, whose ends are found by doubling and bisection. Under 1..n/2 the runs are the single piles
 * 2^k - 1. */
#include "base/gallop.h"
#include "methods/chooser.h"
#include "methods/far/reach.h"
#include "methods/table/table.h"

/* A stretch is piles with one outcome that are settled together. */
enum { MOST_STRETCHES = 1 << 20, MOST_LIMBS = 1 << 24 };

/* Rules such as "1, to n/2" have short runs at every size, unless the losing piles soon end. */
enum { MOST_SHORT_STRETCHES = 1 << 8 };

enum { LATEST_START = 1 << 22 };

typedef struct {
    Reaches reaches;
    uint64_t start; /* one clause holds from this pile on, and a table settles those before it */
    Spans losing;
    mpz_t end; /* the piles below it are settled */
    /* For giving up early: the stretches so far, those before `end` got its length in bits, and those of the
     * last such doubling. */
    uint64_t stretches, before_doubling, last_doubling;
} LosingRuns;

static bool has_short_runs(const Reaches *reaches) {
    bool has_constant = false;
    for (const Reach *range = reaches->ranges; range < reaches->ranges + reaches->count; range++) {
        if (!range->is_constant && !range->is_single)
            return false;
        has_constant = has_constant || range->is_constant;
    }
    return has_constant;
}

/* The clauses must settle on one. */
static Status open(PileStrategy *self, bool *applies) {
    LosingRuns *const state = self->state;
    mpz_init(state->end);
    REGULARITY(self->context, regularity);
    TRY(clause_regularity(self->rule, &regularity));
    const Schedule schedule = schedule_of(&regularity);
    *applies = !asks_values(self->question) && schedule.known && schedule.cycle == 1 &&
               schedule.threshold <= LATEST_START;
    if (!*applies)
        return OK;
    size_t clause;
    state->start = schedule.threshold;
    TRY(rule_clause_at(self->context, self->rule, WORD(state->start), &clause));
    return find_reaches(self->context, self->rule, clause, &state->reaches, applies);
}

static void close(PileStrategy *self) {
    LosingRuns *const state = self->state;
    spans_free(self->context, &state->losing);
    mpz_clear(state->end);
    store_empty(&state->reaches.store);
}

/* The last run that starts at or before the pile, or NULL. */
static const Span *run_before(const Spans *losing, mpz_srcptr pile) {
    const Span *const next = spans_find(losing, pile);
    const size_t count =
        !next ? losing->count : (size_t)(next - losing->items) + (mpz_cmp(next->first, pile) <= 0);
    return count ? &losing->items[count - 1] : NULL;
}

/* Lowers `last` to the last pile of the stretch at which the landing is still below the target. */
static Status stop_before(const LosingRuns *state, RisingFunction *landing, const Reach *range,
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
static Status stop_once_past(const LosingRuns *state, const Reach *range, mpz_srcptr highest, mpz_srcptr pile,
                             mpz_ptr last) {
    INTEGER(target);
    mpz_add_ui(target, range->is_single || mpz_cmp(pile, highest) < 0 ? pile : highest, 1);
    return stop_before(state, lowest_landing, range, target, last);
}

/* The first range with a move from the next pile; or if `to_loss`, to a losing pile. It then lowers `last` to
 * where that is sure to stay so. */
static Status find_move(const LosingRuns *state, bool to_loss, mpz_ptr last, bool *found) {
    INTEGER(lowest);
    INTEGER(highest);
    *found = false;
    for (const Reach *range = state->reaches.ranges; range < state->reaches.ranges + state->reaches.count;
         range++) {
        TRY(landings(range, state->end, lowest, highest));
        const Span *const run = to_loss ? run_before(&state->losing, highest) : NULL;
        *found = mpz_cmp(lowest, highest) <= 0 && (!to_loss || (run && mpz_cmp(lowest, run->last) <= 0));
        mpz_sub_ui(lowest, state->end, 1);
        if (*found)
            return stop_once_past(state, range, highest, run ? run->last : lowest, last);
    }
    return OK;
}

/* Lowers `last` to where no range can yet have a move, or if `to_loss` one to a losing pile. */
static Status keep_out_of_reach(const LosingRuns *state, bool to_loss, mpz_ptr last) {
    INTEGER(target);
    for (const Reach *range = state->reaches.ranges; range < state->reaches.ranges + state->reaches.count;
         range++) {
        TRY(lowest_landing(range, state->end, target));
        const Span *const run = spans_find(&state->losing, target);
        if (to_loss)
            raise_to(target, run ? run->first : state->end);
        TRY(stop_before(state, highest_landing, range, target, last));
    }
    return OK;
}

static Status add_run(Context *context, Spans *losing, mpz_srcptr first, mpz_srcptr last) {
    INTEGER(before);
    mpz_sub_ui(before, first, 1);
    return losing->count && mpz_cmp(losing->items[losing->count - 1].last, before) == 0
               ? integer_keep(context, losing->items[losing->count - 1].last, last, &losing->charged)
               : spans_add(context, losing, first, last);
}

/* Settles the next stretch, which ends at `last` at the latest. */
static Status add_stretch(const PileStrategy *self, mpz_ptr last) {
    LosingRuns *const state = self->state;
    bool wins;
    bool can_lose = true;
    TRY(find_move(state, true, last, &wins));
    if (!wins && is_misere(self->question))
        TRY(find_move(state, false, last, &can_lose));
    if (!wins)
        TRY(keep_out_of_reach(state, can_lose, last));
    if (!wins && can_lose)
        TRY(add_run(self->context, &state->losing, state->end, last));
    const size_t bits = mpz_sizeinbase(state->end, 2);
    mpz_add_ui(state->end, last, 1);
    state->stretches++;
    if (mpz_sizeinbase(state->end, 2) > bits) {
        state->last_doubling = state->stretches - state->before_doubling;
        state->before_doubling = state->stretches;
    }
    return OK;
}

/* Settles the piles up to this one. To give up early, it expects each doubling of the pile to take as many
 * stretches as the last did. */
static Status settle(PileStrategy *self, mpz_srcptr pile) {
    LosingRuns *const state = self->state;
    const uint64_t most = min_word(MOST_STRETCHES, MOST_LIMBS / (1 + mpz_size(pile)));
    INTEGER(last);
    if (!mpz_sgn(state->end))
        TRY(sample_losing_piles(self, state->start, &state->losing));
    raise_to(state->end, WORD(state->start));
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

static Status value(PileStrategy *self, mpz_srcptr pile, mpz_ptr result) {
    TRY(settle(self, pile));
    mpz_set_ui(result, !spans_contain(&((const LosingRuns *)self->state)->losing, pile));
    return OK;
}

/* The least move goes to the last losing pile in reach. */
static Status next_move(PileStrategy *self, mpz_srcptr pile, mpz_srcptr target, Move *move, bool *found) {
    const LosingRuns *const state = self->state;
    (void)target;
    TRY(mpz_cmp_ui(pile, state->start) < 0 ? gives_up(self) : settle(self, pile));
    INTEGER(lowest);
    INTEGER(highest);
    INTEGER(allowed);
    INTEGER(best);
    mpz_sub(allowed, pile, move->take);
    mpz_set_si(best, -1);
    for (size_t i = 0; i < state->reaches.count; i++) {
        TRY(landings(&state->reaches.ranges[i], pile, lowest, highest));
        lower_to(highest, allowed);
        const Span *const run = run_before(&state->losing, highest);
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
    const Spans *const losing = &((const LosingRuns *)self->state)->losing;
    TRY(settle(self, end));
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
    .state_size = sizeof(LosingRuns),
    .open = open,
    .close = close,
    .value = value,
    .next_move = next_move,
    .count_losing = count_losing,
    .most_steps = 1 << 29,
    .basis = BASIS_RUNS,
};
