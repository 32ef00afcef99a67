/* Proof by induction on the pile: if the claim allows each smaller pile just its true value, then the moves
 * give this pile's true value, and the claim must allow just that. */
#include "proof/presburger/prover.h"

#include "proof/presburger/formulas.h"
#include "proof/presburger/least_point.h"
#include "proof/presburger/move_set.h"
#include "proof/presburger/watchdog.h"

/* A move may span so many periods. */
enum { MOST_PERIODS = 6 };

static isl_set *within_period(const Space *space, isl_pw_aff *remainder) {
    return term_within(small_term(space, 0), remainder, isl_pw_aff_copy(space->period));
}

static isl_pw_aff *periods(const Space *space, long count) {
    return multiple_of(space, count, isl_pw_aff_copy(space->period));
}

/* That n = q * period + r is linear only for one q at a time. Past `exact` it is weakened to a bound, which
 * adds points that are no piles: they can fail a true claim, but can't pass a false one. */
static isl_set *set_of_piles(const Space *space, long exact) {
    if (!space->period)
        return axis_at_least(space, AXIS_PILE, 0);
    isl_pw_aff *const whole = isl_pw_aff_sub(on_axis(space, AXIS_PILE), on_axis(space, AXIS_REMAINDER));
    isl_set *piles = isl_set_intersect(axis_at_least(space, AXIS_QUOTIENT, exact + 1),
                                       isl_pw_aff_ge_set(isl_pw_aff_copy(whole), periods(space, exact + 1)));
    for (long quotient = 0; quotient <= exact; quotient++)
        piles = isl_set_union(
            piles, isl_set_intersect(axis_is(space, AXIS_QUOTIENT, quotient),
                                     isl_pw_aff_eq_set(isl_pw_aff_copy(whole), periods(space, quotient))));
    isl_pw_aff_free(whole);
    return isl_set_intersect(piles, within_period(space, on_axis(space, AXIS_REMAINDER)));
}

static isl_set *set_of_values(const Space *space) {
    isl_set *const values = axis_at_least(space, AXIS_VALUE, 0);
    return asks_values(space->claim->question)
               ? values
               : isl_set_subtract(values, axis_at_least(space, AXIS_VALUE, 2));
}

/* Narrows the bounds to the domain's piles and their values. */
static void set_bounds(Space *space, isl_set *domain) {
    isl_set_free(space->bounds);
    space->bounds = domain;
    find_period(space, space->claim->claim);
    find_period_of_rule(space);
    if (space->period) {
        isl_set *const is_positive = isl_pw_aff_pos_set(isl_pw_aff_copy(space->period));
        if (isl_set_is_subset(domain, is_positive) != isl_bool_true) {
            isl_set_free(space->bounds);
            space->bounds = space_refuse(space, "it divides by something that may not be positive");
        }
        isl_set_free(is_positive);
    }
    space->bounds =
        isl_set_intersect(space->bounds, isl_set_intersect(set_of_piles(space, -1), set_of_values(space)));
}

/* Each move with the values that it reaches, if those are the claimed ones. It takes over neither set, and
 * gives the most periods that a move spans. */
static isl_set *set_of_landings(Space *space, isl_set *moves, isl_set *claimed, long *span) {
    isl_set *const claimed_left =
        after_adding(space, AXIS_PILE, isl_pw_aff_neg(on_axis(space, AXIS_TAKE)), isl_set_copy(claimed));
    isl_set *rest = isl_set_copy(moves);
    *span = 0;
    if (!space->period)
        return isl_set_intersect(rest, claimed_left);
    isl_set *reached = no_points(space);
    for (; isl_set_is_empty(rest) == isl_bool_false && *span <= MOST_PERIODS; ++*span) {
        isl_pw_aff *const change = isl_pw_aff_sub(periods(space, *span), on_axis(space, AXIS_TAKE));
        isl_set *const spans =
            within_period(space, isl_pw_aff_add(on_axis(space, AXIS_REMAINDER), isl_pw_aff_copy(change)));
        isl_set *const lands =
            after_adding(space, AXIS_QUOTIENT, small_term(space, -*span),
                         after_adding(space, AXIS_REMAINDER, change, isl_set_copy(claimed_left)));
        reached = isl_set_union(
            reached, isl_set_intersect(lands, isl_set_intersect(isl_set_copy(moves), isl_set_copy(spans))));
        rest = isl_set_subtract(rest, spans);
    }
    if (isl_set_is_empty(rest) != isl_bool_true) {
        isl_set_free(reached);
        reached = space_refuse(space, "a move may be many times as long as the claim's period");
    }
    isl_set_free(rest);
    isl_set_free(claimed_left);
    return reached;
}

/* The value that the definition gives each pile, from those that its moves reach. */
static isl_set *set_of_results(const Space *space, isl_set *moves, isl_set *reached) {
    if (asks_values(space->claim->question)) {
        isl_set *const missing = isl_set_coalesce(isl_set_subtract(isl_set_copy(space->bounds), reached));
        isl_set *const is_later =
            isl_set_intersect(axis_at_least(space, AXIS_INDEX, 1),
                              after_adding(space, AXIS_VALUE, isl_pw_aff_neg(on_axis(space, AXIS_INDEX)),
                                           isl_set_copy(missing)));
        isl_set_free(moves);
        return isl_set_subtract(missing, for_some(space, AXIS_INDEX, is_later));
    }
    isl_set *wins = for_some(space, AXIS_VALUE, isl_set_intersect(reached, axis_is(space, AXIS_VALUE, 0)));
    if (is_misere(space->claim->question))
        wins = isl_set_union(wins, isl_set_complement(for_some(
                                       space, AXIS_VALUE, for_some(space, AXIS_TAKE, isl_set_copy(moves)))));
    isl_set_free(moves);
    wins = isl_set_coalesce(wins);
    isl_set *const losses = isl_set_subtract(axis_is(space, AXIS_VALUE, 0), isl_set_copy(wins));
    return isl_set_intersect(isl_set_copy(space->bounds),
                             isl_set_union(losses, isl_set_intersect(wins, axis_is(space, AXIS_VALUE, 1))));
}

static isl_set *parameters_of(const Space *space, isl_set *set) {
    return isl_set_eliminate(set, isl_dim_set, space->parameter_count, AXIS_COUNT);
}

/* Unless `chosen` is NULL, only the moves that satisfy it count as reaching a value. */
static isl_set *failures_by(Space *space, isl_set *domain, const Expr *chosen, StepSets *kept) {
    set_bounds(space, domain);
    isl_set *moves = set_of_moves(space);
    isl_set *claimed = moves ? set_of(space, space->claim->claim) : NULL;
    /* Where the parameters alone make the claim true, as a false hypothesis does, there is nothing to prove.
     */
    space->bounds = isl_set_intersect(
        space->bounds, isl_set_coalesce(parameters_of(
                           space, isl_set_subtract(isl_set_copy(space->bounds), isl_set_copy(claimed)))));
    /* The value of the empty pile is known, so a claim need not give it. */
    claimed = isl_set_subtract(
        claimed, isl_set_subtract(axis_is(space, AXIS_PILE, 0),
                                  axis_is(space, AXIS_VALUE, is_misere(space->claim->question))));
    claimed = isl_set_coalesce(isl_set_intersect(claimed, isl_set_copy(space->bounds)));
    moves = isl_set_intersect(moves, isl_set_copy(space->bounds));
    long span;
    isl_set *const counted =
        chosen && moves ? isl_set_intersect(isl_set_copy(moves), set_of(space, chosen)) : isl_set_copy(moves);
    isl_set *const landings = set_of_landings(space, counted, claimed, &span);
    isl_set_free(counted);
    if (kept)
        *kept = (StepSets){isl_set_copy(claimed), isl_set_copy(moves), isl_set_copy(landings)};
    isl_set *const reached = for_some(space, AXIS_TAKE, landings);
    isl_set *const results = isl_set_coalesce(set_of_results(space, moves, reached));
    isl_set *const unclaimed = isl_set_subtract(isl_set_copy(results), isl_set_copy(claimed));
    isl_set *const differ = isl_set_union(unclaimed, isl_set_subtract(claimed, isl_set_copy(results)));
    isl_set *const piles = isl_set_intersect(for_some(space, AXIS_VALUE, differ), set_of_piles(space, span));
    return isl_set_intersect(piles, results);
}

isl_set *set_of_failures(Space *space, isl_set *domain, StepSets *kept) {
    return failures_by(space, domain, NULL, kept);
}

static Status find_failure(Space *space, void *least) {
    isl_set *const failures = set_of_failures(space, all_points(space), NULL);
    const Status status = find_least(space, failures, AXIS_VALUE + 1, least);
    isl_set_free(failures);
    return status;
}

Status decide_linear_claim(const LinearClaim *claim, bool *is_proved, mpz_ptr pile, mpz_ptr value) {
    assert(!claim->varying);
    Space space;
    TRY(space_open(&space, claim));
    Integers least = {0};
    const Status status = run_watched(&space, find_failure, &least);
    *is_proved = status == OK && !least.count;
    if (status == OK && least.count) {
        mpz_set(pile, least.items[AXIS_PILE]);
        mpz_set(value, least.items[AXIS_VALUE]);
    }
    integers_free(claim->context, &least);
    space_close(&space);
    return status;
}

/* The piles from which a move within the gaps, or any amount outside them, leaves the same value: for
 * outcomes, a loss.
 */
static isl_set *set_of_joins(Space *space, isl_set *domain, const Expr *gaps) {
    set_bounds(space, domain);
    isl_set *const moves = set_of_moves(space);
    isl_set *claimed =
        isl_set_intersect(moves ? set_of(space, space->claim->claim) : NULL, isl_set_copy(space->bounds));
    if (!asks_values(space->claim->question))
        claimed = isl_set_intersect(claimed, axis_is(space, AXIS_VALUE, 0));
    isl_set *const within = claimed ? set_of(space, gaps) : NULL;
    isl_set *const outside = isl_set_intersect(
        isl_set_subtract(term_within(small_term(space, 1), on_axis(space, AXIS_TAKE),
                                     isl_pw_aff_add(on_axis(space, AXIS_PILE), small_term(space, 1))),
                         isl_set_copy(within)),
        isl_set_copy(space->bounds));
    long span;
    isl_set *const reached = for_some(space, AXIS_TAKE, set_of_landings(space, outside, claimed, &span));
    isl_set_free(outside);
    return isl_set_intersect(
        isl_set_intersect(isl_set_union(reached, isl_set_intersect(moves, within)), claimed),
        set_of_piles(space, span));
}

typedef struct {
    AdviceKind kind;
    const Expr *condition;
    isl_bool holds;
} AdviceCheck;

static Status find_fault_in_advice(Space *space, void *data) {
    AdviceCheck *const check = data;
    isl_set *const domain = set_of(space, space->claim->domain);
    isl_set *const faults = check->kind == ADVICE_MOVES ? failures_by(space, domain, check->condition, NULL)
                                                        : set_of_joins(space, domain, check->condition);
    check->holds = isl_set_is_empty(faults);
    isl_set_free(faults);
    return check->holds == isl_bool_error || isl_ctx_last_error(space->isl) != isl_error_none
               ? space_failure(space)
               : OK;
}

Status check_linear_advice(const LinearClaim *claim, AdviceKind kind, const Expr *condition, bool *holds) {
    Space space;
    TRY(space_open(&space, claim));
    AdviceCheck check = {kind, condition, isl_bool_false};
    const Status status = run_watched(&space, find_fault_in_advice, &check);
    *holds = status == OK && check.holds == isl_bool_true;
    space_close(&space);
    return status;
}

typedef struct {
    mpz_srcptr last;
    isl_bool each_has;
} TakeSearch;

static Status cover_takes(Space *space, void *data) {
    TakeSearch *const search = data;
    isl_set *const takes =
        isl_set_intersect(axis_at_least(space, AXIS_TAKE, 1),
                          isl_pw_aff_le_set(on_axis(space, AXIS_TAKE), integer_term(space, search->last)));
    space->bounds = isl_set_intersect(
        space->bounds, isl_set_intersect(axis_at_least(space, AXIS_PILE, 0), isl_set_copy(takes)));
    isl_set *const covered = isl_set_coalesce(
        for_some(space, AXIS_PILE,
                 isl_set_intersect(set_of(space, space->claim->claim), isl_set_copy(space->bounds))));
    search->each_has = isl_set_is_subset(takes, covered);
    isl_set_free(covered);
    isl_set_free(takes);
    return search->each_has == isl_bool_error || isl_ctx_last_error(space->isl) != isl_error_none
               ? space_failure(space)
               : OK;
}

Status each_take_has_pile(const LinearClaim *claim, mpz_srcptr last, bool *each_has) {
    Space space;
    TRY(space_open(&space, claim));
    TakeSearch search = {last, isl_bool_false};
    const Status status = run_watched(&space, cover_takes, &search);
    *each_has = search.each_has == isl_bool_true;
    space_close(&space);
    return status;
}

typedef struct {
    isl_set *unproved; /* the values of the parameters that are still to visit */
    Integers point;
    bool is_exception; /* the point is one of those */
} PointSearch;

static isl_set *set_of_point(Space *space, const Integers *point) {
    isl_set *same = all_points(space);
    for (unsigned i = 0; i < space->parameter_count; i++)
        same = isl_set_intersect(
            same, isl_pw_aff_eq_set(on_parameter(space, i), integer_term(space, point->items[i])));
    return same;
}

static Status find_first_point(Space *space, void *data) {
    PointSearch *const search = data;
    isl_set *const domain = set_of(space, space->claim->domain);
    search->unproved = parameters_of(space, set_of_failures(space, isl_set_copy(domain), NULL));
    const Status status = search->unproved ? find_least(space, domain, space->parameter_count, &search->point)
                                           : space_failure(space);
    isl_set_free(domain);
    if (status != OK || !search->point.count)
        return status;
    isl_set *const point = set_of_point(space, &search->point);
    search->is_exception = isl_set_is_disjoint(search->unproved, point) != isl_bool_true;
    isl_set_free(point);
    return OK;
}

static Status find_next_point(Space *space, void *data) {
    PointSearch *const search = data;
    search->unproved = isl_set_subtract(search->unproved, set_of_point(space, &search->point));
    search->is_exception = true;
    return find_least(space, search->unproved, space->parameter_count, &search->point);
}

static Status visit_points(Space *space, PointSearch *search, PointVisitor *visit, void *data) {
    for (bool goes_on = true; goes_on;) {
        TRY(run_watched(space, search->point.count ? find_next_point : find_first_point, search));
        if (!search->point.count)
            break;
        TRY(visit(data, &search->point, search->is_exception, &goes_on));
    }
    return OK;
}

Status visit_unproved_points(const LinearClaim *claim, PointVisitor *visit, void *data) {
    assert(claim->varying);
    Space space;
    TRY(space_open(&space, claim));
    PointSearch search = {0};
    const Status status = visit_points(&space, &search, visit, data);
    integers_free(claim->context, &search.point);
    isl_set_free(search.unproved);
    space_close(&space);
    return status;
}
