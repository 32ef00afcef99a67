#include "games/greedy_sums.h"

#include "base/budget.h"
#include "base/memory.h"

/* The last few terms, from the step that made the newest up to the newest, in a ring. */
typedef struct {
    Context *context;
    const Rule *rule;
    Integers ring;
    size_t first, count;
    size_t bytes_each; /* once the terms have grown to the pile's size */
    Integers unused;   /* earlier terms that were never a step; the others can be found again */
    uint64_t made;
    bool has_ended;
} TermRing;

static mpz_ptr term(const TermRing *terms, size_t index) {
    return terms->ring.items[(terms->first + index) & (terms->ring.count - 1)];
}

static mpz_ptr newest(const TermRing *terms) {
    return term(terms, terms->count - 1);
}

static Status make_room(TermRing *terms) {
    const size_t size = terms->ring.count;
    if (terms->count < size)
        return OK;
    if (2 * size > memory_left(terms->context) / terms->bytes_each)
        return over_memory_limit(terms->context);
    while (terms->ring.count < 2 * size)
        TRY(integers_push(terms->context, &terms->ring, WORD(0)));
    for (size_t i = 0; i < terms->first; i++)
        mpz_swap(terms->ring.items[i], terms->ring.items[size + i]);
    return OK;
}

/* Under a factor the terms grow quickly enough; under any other f they may be countless. */
static Status spend(const TermRing *terms) {
    return budget_spend(terms->context, 16 + mpz_size(newest(terms)), 0,
                        terms->rule->shape.greedy->factor ? END_UNCOUNTED : NO_KNOWN_END);
}

static Status step_up(TermRing *terms, mpz_ptr work) {
    size_t step = 0;
    for (; step < terms->count; step++) {
        /* Under a factor, the step moves on by one term at most. */
        if (step && terms->rule->shape.greedy->factor)
            break;
        TRY(greedy_reach(terms->context, terms->rule, term(terms, step), work));
        if (compare(work, newest(terms)) >= 0)
            break;
    }
    terms->has_ended = step == terms->count;
    if (terms->has_ended)
        return OK;
    for (size_t i = 1; i < step; i++)
        TRY(integers_push(terms->context, &terms->unused, term(terms, i)));
    terms->first = (terms->first + step) & (terms->ring.count - 1);
    terms->count -= step;
    TRY(make_room(terms));
    mpz_add(term(terms, terms->count), newest(terms), term(terms, 0));
    terms->count++;
    terms->made++;
    return spend(terms);
}

static Status put_first(TermRing *terms, mpz_ptr earlier) {
    TRY(make_room(terms));
    terms->first = (terms->first - 1) & (terms->ring.count - 1);
    terms->count++;
    mpz_swap(term(terms, 0), earlier);
    return OK;
}

/* Puts back the unused terms above `bound`. */
static Status restore_unused(TermRing *terms, mpz_srcptr bound) {
    Integers *const unused = &terms->unused;
    while (unused->count && compare(unused->items[unused->count - 1], bound) > 0)
        TRY(put_first(terms, unused->items[--unused->count]));
    return OK;
}

/* The step that made a term is its distance from the one before, so the ring can be run backwards. */
static Status step_down(TermRing *terms, mpz_ptr step) {
    if (--terms->count == 1) { /* the term before is unused, or else was the step, and is half of this one */
        mpz_fdiv_q_2exp(step, newest(terms), 1);
        TRY(restore_unused(terms, step));
    }
    if (terms->count > 1)
        mpz_sub(step, newest(terms), term(terms, terms->count - 2));
    TRY(restore_unused(terms, step));
    if (compare(step, term(terms, 0)) < 0)
        TRY(put_first(terms, step));
    return spend(terms);
}

/* Until the newest term is at least `goal`, or the last. */
static Status climb(TermRing *terms, mpz_srcptr goal) {
    mpz_srcptr factor = terms->rule->shape.greedy->factor;
    terms->bytes_each = sizeof(mpz_t) + integer_bytes(mpz_size(goal) + 1);
    if (factor && mpz_cmp_ui(factor, memory_left(terms->context) / terms->bytes_each) > 0)
        return over_memory_limit(terms->context);
    INTEGER(work);
    TRY(integers_push(terms->context, &terms->ring, WORD(1)));
    for (terms->made = terms->count = 1; !terms->has_ended && compare(newest(terms), goal) < 0;)
        TRY(step_up(terms, work));
    return OK;
}

/* Lowers `best` to a rest that the newest term left, if that wins and isn't below `from`. */
static Status consider(const TermRing *terms, mpz_srcptr rest, mpz_srcptr from, mpz_ptr best, mpz_ptr work) {
    if (compare(rest, from) < 0 || compare(rest, best) >= 0)
        return OK;
    TRY(greedy_reach(terms->context, terms->rule, rest, work));
    if (compare(newest(terms), work) > 0)
        mpz_set(best, rest);
    return OK;
}

static Status expand(TermRing *terms, mpz_srcptr from, mpz_ptr best) {
    INTEGER(rest);
    INTEGER(work);
    mpz_set(rest, best);
    TRY(climb(terms, rest));
    if (terms->has_ended) { /* of the rests that the last term leaves, f is least at the least */
        mpz_sub(rest, rest, from);
        mpz_fdiv_r(rest, rest, newest(terms));
        mpz_add(rest, rest, from);
        TRY(consider(terms, rest, from, best, work));
        mpz_fdiv_r(rest, rest, newest(terms));
    }
    while (compare(rest, from) > 0) {
        while (compare(newest(terms), rest) > 0)
            TRY(step_down(terms, work));
        mpz_sub(rest, rest, newest(terms));
        TRY(consider(terms, rest, from, best, work));
    }
    return OK;
}

static void ring_free(TermRing *terms) {
    integers_free(terms->context, &terms->ring);
    integers_free(terms->context, &terms->unused);
}

/* Each number up to f(1) + 1 is a term. While the steps are among those, each is taken many times at once. */
typedef struct {
    bool reaches; /* the goal; else the rest means nothing */
    uint64_t step;
} FirstTerms;

/* `start` becomes the term from which that step leads past the goal, and `count` the number of terms before.
 */
static Status climb_by_runs(Context *context, const Rule *rule, mpz_srcptr goal, mpz_ptr start, mpz_ptr count,
                            FirstTerms *first) {
    INTEGER(next);
    INTEGER(reach);
    TRY(greedy_reach(context, rule, WORD(1), reach));
    TRY(greedy_reach(context, rule, WORD(clamp_to_word(reach, UINT32_MAX)), next));
    *first = (FirstTerms){compare(goal, next) <= 0, 0};
    for (mpz_set_ui(next, 1); first->reaches;) {
        mpz_swap(start, next);
        TRY(greedy_reach(context, rule, WORD(++first->step), next));
        if (compare(goal, next) <= 0)
            break;
        mpz_add_ui(next, next, 1);
        raise_to(next, start);
        raise_to_class(next, mpz_fdiv_ui(start, first->step), first->step);
        if (compare(goal, next) < 0)
            break;
        if (count) {
            mpz_sub(reach, next, start);
            mpz_divexact_ui(reach, reach, first->step);
            mpz_add(count, count, reach);
        }
        TRY(budget_spend(context, 32, first->step, NO_KNOWN_END));
    }
    return OK;
}

Status lower_to_winning_amount(Context *context, const Rule *rule, mpz_srcptr from, mpz_ptr best) {
    INTEGER(rest);
    FirstTerms first;
    TRY(climb_by_runs(context, rule, best, rest, NULL, &first));
    if (first.reaches) { /* one rest is all there is, as it is a term */
        mpz_sub(rest, best, rest);
        mpz_fdiv_r_ui(rest, rest, first.step);
        if (compare(rest, from) >= 0)
            mpz_swap(best, rest);
        return OK;
    }
    TermRing terms = {context, .rule = rule};
    const Status status = expand(&terms, from, best);
    ring_free(&terms);
    return status;
}

Status count_terms(Context *context, const Rule *rule, mpz_srcptr most, mpz_ptr count) {
    INTEGER(span);
    FirstTerms first;
    mpz_set_ui(count, 1);
    TRY(climb_by_runs(context, rule, most, span, count, &first));
    if (first.reaches) {
        mpz_sub(span, most, span);
        mpz_fdiv_q_ui(span, span, first.step);
        mpz_add(count, count, span);
        return OK;
    }
    TermRing terms = {context, .rule = rule};
    const Status status = climb(&terms, most);
    if (status == OK)
        mpz_set_ui(count, terms.made - (compare(newest(&terms), most) > 0));
    ring_free(&terms);
    return status;
}

Status first_terms(Context *context, const Rule *rule, size_t most, uint64_t *terms, size_t *count) {
    TermRing ring = {context, rule, .count = 1, .bytes_each = sizeof(mpz_t) + integer_bytes(1)};
    INTEGER(work);
    Status status = integers_push(context, &ring.ring, WORD(1));
    for (*count = 0; status == OK && !ring.has_ended && *count < most; status = step_up(&ring, work))
        terms[(*count)++] = mpz_get_ui(newest(&ring));
    ring_free(&ring);
    return status;
}
