#include "proof/automata/move_relation.h"

#include "proof/automata/translate.h"
#include "rule/least_amount.h"
#include "rule/lower.h"

/* A finite set is listed, whatever it is made of, if that takes so few tries. */
enum { MOST_TRIES = 1 << 13 };

/* Each function gives an automaton that is right within the domain. */
typedef struct {
    Translator *translator;
    Pool *pool;
    const Automaton *domain;
    mpz_srcptr most_taken; /* within the domain; NULL if that isn't known */
    bool may_leave_out;
} FormulaReading;

static const Automaton *of_formula(FormulaReading reading, const Formula *formula);

/* A NULL `last` is endless. */
static const Automaton *between(Pool *pool, const Form *number, mpz_srcptr first, mpz_srcptr last) {
    if (last && mpz_cmp(first, last) == 0)
        return automaton_equal(pool, number, form_of_number(pool, first));
    const Automaton *const from = automaton_at_most(pool, form_of_number(pool, first), number);
    return last ? automaton_and(pool, from, automaton_at_most(pool, number, form_of_number(pool, last)))
                : from;
}

/* For a condition on a track of its own, which the caller has taken. */
static const Automaton *with_number_on(FormulaReading reading, const Form *number, unsigned track,
                                       const Automaton *condition) {
    Pool *const pool = reading.pool;
    reading.translator->busy &= ~(1U << track);
    return automaton_exists(
        pool, automaton_and(pool, condition, automaton_equal(pool, form_of_track(pool, track), number)),
        1U << track);
}

static const Automaton *of_named_set(FormulaReading reading, const Formula *formula, const Form *number) {
    Pool *const pool = reading.pool;
    NAMED_SET(set);
    if (formula->named == SET_FIBONACCI)
        return translate_fibonacci(reading.translator, number);
    if ((formula->named != SET_LINEAR && formula->named != SET_POWERS) ||
        !pool_accepts(pool, formula_named_set(pool->context, formula, &reading.translator->constants, &set)))
        return pool_refuse(pool);
    if (set.kind == SET_LINEAR)
        return automaton_and(pool, between(pool, number, set.first, NULL),
                             automaton_congruent(pool, number, form_of_number(pool, set.first), set.size));
    const unsigned track = translator_track(reading.translator);
    return with_number_on(reading, number, track, automaton_of_powers(pool, set.size, track));
}

/* For a formula with a subject: where that may be `number`. */
static const Automaton *of_subject(FormulaReading reading, const Formula *formula, const Form *number) {
    Translator *const translator = reading.translator;
    Pool *const pool = reading.pool;
    if (formula->kind == FORMULA_EQUAL)
        return translate_bound(translator, reading.domain, EXPR_EQUAL, formula->first, NULL, number);
    if (formula->kind == FORMULA_TERM)
        return translate_sequence(translator, reading.domain, formula->first, number);
    if (formula->kind == FORMULA_NAMED)
        return of_named_set(reading, formula, number);
    if (formula->kind == FORMULA_DIVISOR) /* 1 and the pile are some of them */
        return reading.may_leave_out
                   ? automaton_or(pool, between(pool, number, WORD(1), WORD(1)),
                                  automaton_equal(pool, number, form_of_track(pool, TRACK_PILE)))
                   : pool_refuse(pool);
    if (formula->kind == FORMULA_NESTED)
        return pool_refuse(pool);
    if (formula->kind == FORMULA_DIGIT) {
        const unsigned track = translator_track(translator);
        return with_number_on(reading, number, track, automaton_of_pile_digit(pool, track));
    }
    const Automaton *const from =
        formula->first
            ? translate_bound(translator, reading.domain, EXPR_LESS_EQUAL, formula->first, NULL, number)
            : automaton_constant(pool, true);
    return formula->last ? automaton_and(pool, from,
                                         translate_bound(translator, reading.domain, EXPR_LESS_EQUAL,
                                                         formula->last, number, NULL))
                         : from;
}

/* A track holds no negative member, so a source that may have one is refused. */
static const Automaton *of_some_member(FormulaReading reading, const Formula *formula) {
    Pool *const pool = reading.pool;
    const Formula *const source = formula->parts[0];
    if (!formula_has_subject(source))
        return pool_refuse(pool);
    const unsigned track = translator_track(reading.translator);
    const Form *const member = reading.translator->member = form_of_track(pool, track);
    if (source->first && source->kind != FORMULA_NAMED) {
        const Form *const below =
            form_minus(pool, form_minus(pool, pool_form(pool), member), form_of_number(pool, WORD(1)));
        const Automaton *const negative =
            automaton_and(pool, reading.domain, of_subject(reading, source, below));
        if (negative && !automaton_accepts_nothing(negative))
            return pool_refuse(pool);
    }
    reading.domain = automaton_and(pool, reading.domain, of_subject(reading, source, member));
    const Automaton *const named =
        automaton_and(pool, reading.domain, of_formula(reading, formula->parts[1]));
    reading.translator->busy &= ~(1U << track);
    return automaton_exists(pool, named, 1U << track);
}

/* Forgets a refusal, and the tracks that were taken on the way to it, so that something else can be tried. */
static void forget_refusal(FormulaReading reading, unsigned busy) {
    pool_forgets_refusal(reading.pool);
    reading.translator->busy = busy;
}

static const Automaton *of_any(FormulaReading reading, const Formula *any) {
    Pool *const pool = reading.pool;
    const unsigned busy = reading.translator->busy;
    const Automaton *named = automaton_constant(pool, false);
    for (size_t i = 0; named && i < any->count; i++) {
        const Automaton *const more = of_formula(reading, any->parts[i]);
        if (pool->is_refused && reading.may_leave_out)
            forget_refusal(reading, busy);
        else
            named = automaton_or(pool, named, more);
    }
    return named;
}

/* Sets `most` to a bound on the amounts that satisfy the formula, unless none is seen. With a track in use,
 * the formula may read a member, and so can't be searched by itself. */
static bool find_bound(FormulaReading reading, const Formula *formula, mpz_ptr most) {
    const uint64_t far = (uint64_t)1 << 58;
    const Formula *const first = formula->kind == FORMULA_ALL ? formula->parts[0] : formula;
    if (first->kind == FORMULA_BETWEEN && first->subject == OF_TAKE && first->last &&
        expr_constant_value(reading.pool->context, first->last, reading.translator->constants.arguments,
                            most))
        return true;
    uint64_t largest = UINT64_MAX;
    if (!reading.translator->busy)
        pool_accepts(reading.pool, largest_amount(reading.pool->context, formula,
                                                  &reading.translator->constants, far, &largest));
    mpz_set_ui(most, largest);
    return largest <= far;
}

/* A bound that any of the parts sets holds for them all. */
static const Automaton *of_all(FormulaReading reading, const Formula *all) {
    INTEGER(most);
    if (find_bound(reading, all, most) && (!reading.most_taken || compare(most, reading.most_taken) < 0)) {
        reading.most_taken = most;
        reading.domain = automaton_and(reading.pool, reading.domain,
                                       between(reading.pool, form_of_take(reading.pool), WORD(0), most));
    }
    for (size_t i = 0; reading.domain && i < all->count; i++)
        reading.domain = automaton_and(reading.pool, reading.domain, of_formula(reading, all->parts[i]));
    return reading.domain;
}

static const Automaton *of_cases(FormulaReading reading, const Formula *cases) {
    Pool *const pool = reading.pool;
    const Automaton *const domain = reading.domain;
    const Automaton *unclaimed = between(pool, form_of_track(pool, TRACK_PILE), WORD(1), NULL);
    const Automaton *moves = automaton_constant(pool, false);
    for (size_t i = 0; moves && i < cases->count; i++) {
        const Automaton *piles = unclaimed;
        if (cases->conditions[i]) {
            piles = automaton_and(pool, unclaimed,
                                  translate_condition(reading.translator, unclaimed, cases->conditions[i]));
            unclaimed = automaton_and_not(pool, unclaimed, piles);
        }
        reading.domain = automaton_and(pool, piles, domain);
        moves = automaton_or(pool, moves,
                             automaton_and(pool, reading.domain, of_formula(reading, cases->parts[i])));
    }
    return moves;
}

/* A set such as "squares upto 100" has an automaton, though the squares have none. NULL unless it is listed.
 */
static const Automaton *of_finite_set(FormulaReading reading, const Formula *formula) {
    Pool *const pool = reading.pool;
    Spans amounts = {0};
    bool is_listed = false;
    INTEGER(most);
    if (reading.most_taken || find_bound(reading, formula, most))
        pool_accepts(pool, list_if_few(pool->context, formula, &reading.translator->constants,
                                       reading.most_taken ? reading.most_taken : most, MOST_TRIES, &amounts,
                                       &is_listed));
    const Automaton *named = is_listed ? automaton_constant(pool, false) : NULL;
    for (size_t i = 0; named && i < amounts.count; i++) {
        const Span *const span = &amounts.items[i];
        named = automaton_or(pool, named, between(pool, form_of_take(pool), span->first, span->last));
    }
    spans_free(pool->context, &amounts);
    return named;
}

static const Automaton *of_parts(FormulaReading reading, const Formula *formula) {
    Pool *const pool = reading.pool;
    if (formula_has_subject(formula))
        return of_subject(reading, formula,
                          formula->subject == OF_LEFT ? form_of_track(pool, TRACK_LEFT) : form_of_take(pool));
    if (formula->kind == FORMULA_TEST)
        return translate_condition(reading.translator, reading.domain, formula->first);
    if (formula->kind == FORMULA_NOT) {
        reading.may_leave_out = false;
        return automaton_not(pool, of_formula(reading, formula->parts[0]));
    }
    return (formula->kind == FORMULA_ALL     ? of_all
            : formula->kind == FORMULA_ANY   ? of_any
            : formula->kind == FORMULA_CASES ? of_cases
                                             : of_some_member)(reading, formula);
}

static const Automaton *of_formula(FormulaReading reading, const Formula *formula) {
    Pool *const pool = reading.pool;
    const unsigned busy = reading.translator->busy;
    if (pool->status != OK)
        return NULL;
    const Automaton *const named = of_parts(reading, formula);
    if (!pool->is_refused || formula->reads_pile || busy) /* with a track in use, it may read a member */
        return named;
    forget_refusal(reading, busy);
    const Automaton *const listed = of_finite_set(reading, formula);
    return listed ? listed : pool_refuse(pool);
}

static const Automaton *of_rule(Pool *pool, Definition game, bool may_leave_out) {
    TREE_STORE(store, pool->context, game.arguments);
    const Formula *const moves = lower_rule(&store, game);
    if (!pool_accepts(pool, store.builder.status))
        return NULL;
    Translator translator = translator_for(pool, (Scope){.arguments = game.arguments});
    const FormulaReading reading = {&translator, pool, between(pool, form_of_take(pool), WORD(1), NULL), NULL,
                                    may_leave_out};
    return automaton_and(pool, reading.domain, of_formula(reading, moves));
}

const Automaton *automaton_of_moves(Pool *pool, Definition game) {
    return of_rule(pool, game, false);
}

const Automaton *automaton_of_some_moves(Pool *pool, Definition game) {
    return of_rule(pool, game, true);
}

bool always_reaches(Pool *pool, Definition game, const Spans *losing, mpz_srcptr start) {
    const Form *const left = form_of_track(pool, TRACK_LEFT);
    const Automaton *loses = automaton_constant(pool, false);
    for (size_t i = 0; loses && i < losing->count; i++)
        loses = automaton_or(
            pool, loses,
            automaton_and(pool, automaton_at_most(pool, form_of_number(pool, losing->items[i].first), left),
                          automaton_at_most(pool, left, form_of_number(pool, losing->items[i].last))));
    const Automaton *const wins = automaton_exists(
        pool, automaton_and(pool, automaton_of_some_moves(pool, game), loses), 1U << TRACK_LEFT);
    const Automaton *const is_late =
        automaton_at_most(pool, form_of_number(pool, start), form_of_track(pool, TRACK_PILE));
    const Automaton *const is_open = automaton_and_not(pool, is_late, wins);
    return is_open && automaton_accepts_nothing(is_open);
}
