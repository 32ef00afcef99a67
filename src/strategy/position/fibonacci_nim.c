/* Fibonacci Nim with factor c (Schwenk, 1970). The terms start at 1, and each next one adds the least term H
 * with c * H >= the last. Subtract terms from the pile greedily: the winning moves are the pile itself, and
 * each remainder r that was left by a term above c * r. */
#include "base/budget.h"
#include "strategy/position/position.h"

/* The last few terms, from the step that made the newest up to the newest, in a ring. */
typedef struct {
    Context *context;
    mpz_srcptr factor;
    Integers ring;
    size_t first, count;
    size_t bytes_each; /* once the terms have grown to the pile's size */
} Ladder;

static mpz_ptr term(const Ladder *terms, size_t index) {
    return terms->ring.items[(terms->first + index) % terms->ring.count];
}

static mpz_ptr newest(const Ladder *terms) {
    return term(terms, terms->count - 1);
}

static Status make_room(Ladder *terms) {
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

static Status step_up(Ladder *terms, mpz_ptr scratch) {
    mpz_mul(scratch, term(terms, 0), terms->factor);
    if (mpz_cmp(scratch, newest(terms)) < 0) { /* the step moves on by one term at most */
        terms->first = (terms->first + 1) % terms->ring.count;
        terms->count--;
    }
    TRY(make_room(terms));
    mpz_add(term(terms, terms->count), newest(terms), term(terms, 0));
    terms->count++;
    return OK;
}

/* The step that made a term is its distance from the one before, so the ring can be run backwards. */
static void step_down(Ladder *terms, mpz_ptr step) {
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
static Status expand(Ladder *terms, mpz_srcptr from, mpz_ptr best) {
    INTEGER(rest);
    INTEGER(scratch);
    mpz_set(rest, best);
    TRY(integers_push(terms->context, &terms->ring, WORD(1)));
    for (terms->count = 1; mpz_cmp(newest(terms), rest) < 0;) {
        TRY(step_up(terms, scratch));
        TRY(budget_spend(terms->context, 16 + mpz_size(rest), 0, END_UNCOUNTED));
    }
    while (mpz_cmp(rest, from) > 0) {
        while (mpz_cmp(newest(terms), rest) > 0) {
            step_down(terms, scratch);
            TRY(budget_spend(terms->context, 16 + mpz_size(rest), 0, END_UNCOUNTED));
        }
        mpz_sub(rest, rest, newest(terms));
        mpz_mul(scratch, rest, terms->factor);
        if (mpz_cmp(rest, from) >= 0 && mpz_cmp(newest(terms), scratch) > 0)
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

/* The least move from `from` >= 1 on that wins, were there no limit; or one above the limit. */
static Status least_winning_move(const Position *position, mpz_srcptr from, mpz_ptr best) {
    Context *const context = position->solver->context;
    mpz_srcptr factor = position->solver->rule.factor;
    /* To lose is to take the last counter, so misère play is normal play without it. */
    mpz_sub_ui(best, PILE(&position->piles, 0), position->misere);
    if (mpz_cmp(best, from) < 0) {
        mpz_add_ui(best, PILE(&position->piles, 0), 1);
        return OK;
    }
    INTEGER(runs);
    mpz_cdiv_q(runs, best, factor);
    if (mpz_cmp(runs, factor) <= 0 && mpz_fits_uint_p(runs))
        return expand_by_runs(context, factor, from, best);
    Ladder terms = {
        .context = context, .factor = factor, .bytes_each = 48 + mpz_size(best) * sizeof(mp_limb_t)};
    if (mpz_cmp_ui(factor, memory_left(context) / terms.bytes_each) > 0)
        return over_memory_limit(context);
    const Status status = expand(&terms, from, best);
    integers_free(context, &terms.ring);
    return status;
}

void fibonacci_nim_limit(const Position *position, mpz_ptr limit) {
    mpz_srcptr pile = PILE(&position->piles, 0);
    if (mpz_sgn(position->last))
        mpz_mul(limit, position->last, position->solver->rule.factor);
    else
        mpz_sub_ui(limit, pile, mpz_sgn(pile) > 0);
    lower_to(limit, pile);
}

static Status solve(Position *position, bool *applies) {
    *applies = position->solver->rule.kind == GAME_FIBONACCI_NIM;
    if (!*applies)
        return OK;
    TRY(least_winning_move(position, WORD(1), position->total));
    fibonacci_nim_limit(position, position->scratch);
    position->first_wins =
        mpz_sgn(position->scratch) ? mpz_cmp(position->total, position->scratch) <= 0 : position->misere;
    return OK;
}

static Status next_move(Position *position, size_t index, Move *move, bool *found) {
    (void)index;
    INTEGER(best);
    mpz_set(best, position->total);
    if (mpz_cmp(move->take, best) > 0)
        TRY(least_winning_move(position, move->take, best));
    fibonacci_nim_limit(position, position->scratch);
    *found = mpz_cmp(best, position->scratch) <= 0;
    mpz_swap(move->take, best);
    return OK;
}

static void explain(const Position *position, Text *text) {
    INTEGER(limit);
    fibonacci_nim_limit(position, limit);
    text_add(text, "Write the pile%s greedily as a sum of %s: the least term is the least move that can win.",
             position->misere ? " less 1" : "",
             equals_word(position->solver->rule.factor, 2) ? "Fibonacci numbers"
                                                           : "the opening piles that lose");
    if (mpz_cmp(position->total, PILE(&position->piles, 0)) <= 0)
        text_add(text, " Here that is %s, and at most %s may be taken.", brief(position->total).text,
                 brief(limit).text);
}

const PositionMethod fibonacci_nim_method = {"fibonacci nim", solve, next_move, explain, BASIS_CLOSED_FORM};
