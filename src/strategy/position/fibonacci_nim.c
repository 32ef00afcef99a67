/* Fibonacci Nim with factor c (Schwenk, 1970). The terms start at 1, and each next one adds the least term H
 * with c * H >= the last. Subtract terms from the pile greedily: the winning moves are the pile itself, and
 * each remainder r that was left by a term above c * r. */
#include "base/budget.h"
#include "game/types/types.h"
#include "strategy/position/position.h"

/* The last few terms, from the step that made the newest up to the newest, in a ring. */
typedef struct {
    Context *context;
    mpz_srcptr factor;
    Integers ring;
    size_t first, count;
    size_t bytes_each; /* once the terms have grown to the pile's size */
} TermRing;

static mpz_ptr term(const TermRing *terms, size_t index) {
    return terms->ring.items[(terms->first + index) % terms->ring.count];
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

static Status step_up(TermRing *terms, mpz_ptr work) {
    mpz_mul(work, term(terms, 0), terms->factor);
    if (mpz_cmp(work, newest(terms)) < 0) { /* the step moves on by one term at most */
        terms->first = (terms->first + 1) % terms->ring.count;
        terms->count--;
    }
    TRY(make_room(terms));
    mpz_add(term(terms, terms->count), newest(terms), term(terms, 0));
    terms->count++;
    return OK;
}

/* The step that made a term is its distance from the one before, so the ring can be run backwards. */
static void step_down(TermRing *terms, mpz_ptr step) {
    if (--terms->count > 1)
        mpz_sub(step, newest(terms), term(terms, terms->count - 2));
    else /* only where the terms double */
        mpz_cdiv_q_2exp(step, newest(terms), 1);
    if (mpz_cmp(step, term(terms, 0)) < 0) {
        terms->first = (terms->first + terms->ring.count - 1) % terms->ring.count;
        terms->count++;
        mpz_swap(term(terms, 0), step);
    }
}

/* Lowers `best`, which starts as the pile, to the least winning move that is at least `from`. */
static Status expand(TermRing *terms, mpz_srcptr from, mpz_ptr best) {
    INTEGER(rest);
    INTEGER(work);
    mpz_set(rest, best);
    TRY(integers_push(terms->context, &terms->ring, WORD(1)));
    for (terms->count = 1; mpz_cmp(newest(terms), rest) < 0;) {
        TRY(step_up(terms, work));
        TRY(budget_spend(terms->context, 16 + mpz_size(rest), 0, END_UNCOUNTED));
    }
    while (mpz_cmp(rest, from) > 0) {
        while (mpz_cmp(newest(terms), rest) > 0) {
            step_down(terms, work);
            TRY(budget_spend(terms->context, 16 + mpz_size(rest), 0, END_UNCOUNTED));
        }
        mpz_sub(rest, rest, newest(terms));
        mpz_mul(work, rest, terms->factor);
        if (mpz_cmp(rest, from) >= 0 && mpz_cmp(newest(terms), work) > 0)
            mpz_set(best, rest);
    }
    return OK;
}

/* Up to c * (c + 1) the steps are 1, 2, 3, ..., each taken many times, and one remainder is all there is. */
static Status expand_by_runs(Context *context, mpz_srcptr factor, mpz_srcptr from, mpz_ptr best) {
    INTEGER(start);
    INTEGER(next);
    mpz_set_ui(next, 1);
    uint64_t step = 0;
    while (mpz_cmp(next, best) <= 0) {
        mpz_swap(start, next);
        mpz_mul_ui(next, factor, ++step);
        mpz_add_ui(next, next, 1);
        raise_to_class(next, mpz_fdiv_ui(start, step), step);
        TRY(budget_spend(context, 32, step, NO_KNOWN_END));
    }
    mpz_sub(next, best, start);
    mpz_fdiv_r_ui(next, next, step);
    if (mpz_cmp(next, from) >= 0)
        mpz_swap(best, next);
    return OK;
}

/* Lowers `best`, which starts as a pile of at least `from` >= 1, to the least winning move from `from` on. */
static Status lower_to_winning_move(const Solver *solver, mpz_srcptr from, mpz_ptr best) {
    Context *const context = solver->context;
    mpz_srcptr factor = solver->rule.factor;
    INTEGER(runs);
    mpz_cdiv_q(runs, best, factor);
    if (mpz_cmp(runs, factor) <= 0 && mpz_fits_uint_p(runs))
        return expand_by_runs(context, factor, from, best);
    TermRing terms = {.context = context,
                      .factor = factor,
                      .bytes_each = sizeof(mpz_t) + integer_bytes(mpz_size(best) + 1)};
    if (mpz_cmp_ui(factor, memory_left(context) / terms.bytes_each) > 0)
        return over_memory_limit(context);
    const Status status = expand(&terms, from, best);
    integers_free(context, &terms.ring);
    return status;
}

Status fibonacci_least_term(const Solver *solver, mpz_srcptr number, mpz_ptr least) {
    mpz_set(least, number);
    return lower_to_winning_move(solver, WORD(1), least);
}

/* The least move from `from` >= 1 on that wins, were there no limit; or one above the pile. */
static Status least_winning_move(const Position *position, mpz_srcptr from, mpz_ptr best) {
    mpz_srcptr pile = PILE(&position->board.piles, 0);
    /* To lose is to take the last counter, so misère play is normal play without it. */
    mpz_sub_ui(best, pile, position_is_misere(position));
    if (mpz_cmp(best, from) >= 0)
        return lower_to_winning_move(position->solver, from, best);
    mpz_add_ui(best, pile, 1);
    return OK;
}

static Status solve(Position *position, bool *applies) {
    FibonacciAnswer *const answer = &position->fibonacci;
    *applies = true;
    TRY(least_winning_move(position, WORD(1), answer->least_win));
    fibonacci_nim_limit(&position->solver->rule,
                        (PileState){PILE(&position->board.piles, 0), position->board.last}, answer->limit);
    position->first_wins = mpz_sgn(answer->limit) ? mpz_cmp(answer->least_win, answer->limit) <= 0
                                                  : position_is_misere(position);
    return OK;
}

static Status next_move(Position *position, size_t pile, Move *move, bool *found) {
    (void)pile;
    INTEGER(best);
    mpz_set(best, position->fibonacci.least_win);
    if (mpz_cmp(move->take, best) > 0)
        TRY(least_winning_move(position, move->take, best));
    *found = mpz_cmp(best, position->fibonacci.limit) <= 0;
    mpz_swap(move->take, best);
    return OK;
}

const PositionMethod fibonacci_nim_method = {ANSWER_FIBONACCI, SHAPES(SHAPE_FIBONACCI_NIM),
                                             IN_NORMAL_PLAY | IN_MISERE_PLAY, solve, next_move};
