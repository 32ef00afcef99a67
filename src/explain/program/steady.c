/* If a pile's first winning move lands where the outcomes repeat, so does each smaller move. One period later
 * they all land on the same outcomes. So the same move comes first, provided that the same amounts up to it
 * are moves. */
#include "explain/program/steady.h"

#include "base/budget.h"
#include "explain/program/methods.h"
#include "proof/automata/induction.h"
#include "proof/automata/move_relation.h"
#include "proof/automata/translate.h"

enum { MOST_PROOF_STEPS = 1 << 26 };

/* Where the clause repeats, only a pile with no move needs care: a later one may be large enough for one. */
static Status constant_moves_stay(const PileStrategy *strategy, uint64_t pile, uint64_t take, bool *stay) {
    *stay = true;
    if (take)
        return OK;
    size_t clause;
    Finding finding;
    INTEGER(least);
    TRY(rule_clause_at(strategy->context, strategy->rule, WORD(pile), &clause));
    TRY(moves_next(strategy->context, &strategy->rule->clauses[clause].moves, WORD(1), least, &finding));
    *stay = finding == MEMBER_NONE;
    return OK;
}

static bool is_empty(const Automaton *automaton) {
    return automaton && automaton_accepts_nothing(automaton);
}

/* From the pile on, in steps of the period: `take` is always a move, and no smaller move ever wins. */
static bool automatic_moves_stay(Pool *pool, const Automaton *moves, const Pattern *pattern, uint64_t pile,
                                 uint64_t period, uint64_t take) {
    const WordPattern outcomes = pattern_in_words(pattern);
    const Form *const size = form_of_track(pool, TRACK_PILE);
    const Form *const first = form_of_number(pool, WORD(pile));
    const Automaton *const later = automaton_and(pool, automaton_at_most(pool, first, size),
                                                 automaton_congruent(pool, size, first, WORD(period)));
    bool stay = take || is_empty(automaton_and(pool, later, moves));
    for (uint64_t amount = 1; stay && amount <= take; amount++) {
        if (word_pattern_value(&outcomes, pile - amount))
            continue;
        const Automaton *const taking = automaton_and(
            pool, later, automaton_equal(pool, form_of_take(pool), form_of_number(pool, WORD(amount))));
        stay = is_empty(amount == take ? automaton_and_not(pool, taking, moves)
                                       : automaton_and(pool, taking, moves));
    }
    return stay;
}

/* `pool` is NULL for constant moves. */
static Status check_each_pile(const Certificate *certificate, const PileStretch *stretch, Pool *pool,
                              bool *are_steady) {
    const PileStrategy *const strategy = strategy_of(certificate);
    const Automaton *const moves = pool ? automaton_of_moves(pool, strategy->rule) : NULL;
    *are_steady = true;
    for (uint64_t i = 0; *are_steady && i < stretch->period; i++) {
        const uint64_t pile = mpz_get_ui(stretch->start) + i;
        const uint64_t take = stretch->answers[i];
        if (take == ANSWER_LOSES)
            continue;
        if (mpz_cmp_ui(certificate->pattern.preperiod, pile - take) > 0)
            *are_steady = false;
        else if (pool)
            *are_steady =
                automatic_moves_stay(pool, moves, &certificate->pattern, pile, stretch->period, take);
        else
            TRY(constant_moves_stay(strategy, pile, take, are_steady));
    }
    return pool ? pool->status : OK;
}

Status moves_are_steady(const Certificate *certificate, const PileStretch *stretch, bool *are_steady) {
    const PileStrategy *const strategy = strategy_of(certificate);
    const Automaton *const game = certificate->pattern.automaton;
    if (!game)
        return check_each_pile(certificate, stretch, NULL, are_steady);
    POOL(pool, strategy->context, game->base);
    bool has_ended;
    const Attempt attempt = attempt_begin(pool.context, MOST_PROOF_STEPS);
    TRY(attempt_end(pool.context, attempt, check_each_pile(certificate, stretch, &pool, are_steady),
                    &has_ended));
    *are_steady = has_ended && *are_steady;
    return OK;
}

Status always_leaves(const Certificate *certificate, uint64_t floor, uint64_t left, bool *always) {
    const PileStrategy *const strategy = strategy_of(certificate);
    const Automaton *const game = certificate->pattern.automaton;
    POOL(pool, strategy->context, game ? game->base : 2);
    Spans target = {0};
    bool has_ended;
    const Attempt attempt = attempt_begin(pool.context, MOST_PROOF_STEPS);
    *always = pool_accepts(&pool, spans_add(pool.context, &target, WORD(left), WORD(left))) &&
              always_reaches(&pool, strategy->rule, &target, WORD(floor));
    spans_free(pool.context, &target);
    return attempt_end(pool.context, attempt, pool.status, &has_ended);
}
