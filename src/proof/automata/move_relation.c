#include "proof/automata/move_relation.h"

#include "proof/automata/digitwise.h"
#include "proof/automata/translate.h"

/* Each function gives the numbers that something names, and is right within the domain. */
typedef struct {
    Translator *translator;
    Pool *pool;
    const Automaton *domain;
    const Form *number;
    bool may_leave_out;
} Naming;

/* A NULL `last` is endless. */
static const Automaton *between(const Naming *naming, mpz_srcptr first, mpz_srcptr last) {
    Pool *const pool = naming->pool;
    if (last && mpz_cmp(first, last) == 0)
        return automaton_equal(pool, naming->number, form_of_number(pool, first));
    const Automaton *const from = automaton_at_most(pool, form_of_number(pool, first), naming->number);
    return last ? automaton_and(pool, from,
                                automaton_at_most(pool, naming->number, form_of_number(pool, last)))
                : from;
}

/* For a condition on a track of its own, which the caller has taken. */
static const Automaton *with_number_on(const Naming *naming, unsigned track, const Automaton *condition) {
    Pool *const pool = naming->pool;
    naming->translator->busy &= ~(1U << track);
    return automaton_exists(
        pool,
        automaton_and(pool, condition, automaton_equal(pool, form_of_track(pool, track), naming->number)),
        1U << track);
}

static const Automaton *of_family(const Naming *naming, FamilyKind kind, mpz_srcptr size, mpz_srcptr first) {
    Pool *const pool = naming->pool;
    if (kind == FAMILY_LINEAR)
        return automaton_and(pool, between(naming, first, NULL),
                             automaton_congruent(pool, naming->number, form_of_number(pool, first), size));
    if (kind != FAMILY_POWERS)
        return pool_refuse(pool);
    const unsigned track = translator_track(naming->translator);
    return with_number_on(naming, track, automaton_of_powers(pool, size, track));
}

static const Automaton *of_ends(const Naming *naming, const Item *item) {
    Translator *const translator = naming->translator;
    if (item->role == ROLE_UPTO)
        return automaton_not(naming->pool, translate_bound(translator, naming->domain, EXPR_LESS_EQUAL,
                                                           item->first, naming->number, NULL));
    const Automaton *const from =
        translate_bound(translator, naming->domain, item->kind == ITEM_AMOUNT ? EXPR_EQUAL : EXPR_LESS_EQUAL,
                        item->first, NULL, naming->number);
    return item->second ? automaton_and(naming->pool, from,
                                        translate_bound(translator, naming->domain, EXPR_LESS_EQUAL,
                                                        item->second, naming->number, NULL))
                        : from;
}

static const Automaton *of_list(const Naming *naming, const Integers *list) {
    const Automaton *named = automaton_constant(naming->pool, false);
    for (size_t i = 0; named && i < list->count; i++)
        named = automaton_or(naming->pool, named, between(naming, list->items[i], list->items[i]));
    return named;
}

static const Automaton *of_numbers(const Naming *naming, const Item *item) {
    Pool *const pool = naming->pool;
    switch (item->kind) {
    case ITEM_AMOUNT:
    case ITEM_RANGE: return of_ends(naming, item);
    case ITEM_SEQUENCE:
        return translate_sequence(naming->translator, naming->domain, item->first, naming->number);
    case ITEM_LIST: return of_list(naming, &naming->translator->constants.arguments[item->parameter]);
    case ITEM_FAMILY: /* named by a word, so its constants are numerals */
        return item->second ? of_family(naming, item->family, item->first->number, item->second->number)
                            : pool_refuse(pool);
    case ITEM_DIVISORS:
        return naming->may_leave_out
                   ? automaton_or(pool, between(naming, WORD(1), WORD(1)),
                                  automaton_equal(pool, naming->number, form_of_track(pool, TRACK_PILE)))
                   : pool_refuse(pool);
    case ITEM_DIGITS: break;
    }
    const unsigned track = translator_track(naming->translator);
    return with_number_on(naming, track, automaton_of_pile_digit(pool, track));
}

/* The moves among `candidates`, in the order in which the reference evaluates them. */
static const Automaton *of_one_member(Naming naming, const Item *item, const Automaton *candidates) {
    Pool *const pool = naming.pool;
    const bool tests_each = expr_uses(item->condition) & USES_TAKE;
    if (item_guard(item))
        candidates = automaton_and(pool, candidates,
                                   translate_condition(naming.translator, candidates, item_guard(item)));
    naming.domain = candidates;
    naming.number = item->names_left ? form_of_track(pool, TRACK_LEFT) : naming.number;
    const Automaton *const named = automaton_and(pool, candidates, of_numbers(&naming, item));
    return tests_each
               ? automaton_and(pool, named, translate_condition(naming.translator, named, item->condition))
               : named;
}

/* A track holds no negative member, so a source that may have one is refused. */
static const Automaton *of_source(const Naming *members, const Item *source) {
    Pool *const pool = members->pool;
    if (source->kind == ITEM_LIST)
        return pool_refuse(pool);
    if (source->first && source->kind != ITEM_FAMILY) {
        Naming below = *members;
        below.number = form_minus(pool, form_minus(pool, pool_form(pool), members->number),
                                  form_of_number(pool, WORD(1)));
        const Automaton *const negative = automaton_and(pool, members->domain, of_numbers(&below, source));
        if (negative && !automaton_accepts_nothing(negative))
            return pool_refuse(pool);
    }
    return of_numbers(members, source);
}

static const Automaton *of_item(const Naming *naming, const Item *item) {
    Pool *const pool = naming->pool;
    if (!item->sources)
        return of_one_member(*naming, item, naming->domain);
    const unsigned track = translator_track(naming->translator);
    Naming members = *naming;
    members.number = naming->translator->member = form_of_track(pool, track);
    const Automaton *is_member = automaton_constant(pool, false);
    for (size_t i = 0; is_member && i < item->source_count; i++)
        is_member = automaton_or(pool, is_member, of_source(&members, &item->sources[i]));
    const Automaton *const named =
        of_one_member(*naming, item, automaton_and(pool, naming->domain, is_member));
    naming->translator->busy &= ~(1U << track);
    return automaton_exists(pool, named, 1U << track);
}

/* The pool had not failed before `more` was built, unless `named` is NULL. */
static const Automaton *with_more(const Naming *naming, const Automaton *named, const Automaton *more) {
    Pool *const pool = naming->pool;
    if (!named || !pool->is_refused || !naming->may_leave_out)
        return automaton_or(pool, named, more);
    pool->status = OK;
    pool->is_refused = false;
    naming->translator->busy = 0;
    return named;
}

/* What the set includes, or else what it trims. */
static const Automaton *of_side(const Naming *naming, const MoveSet *set, bool includes) {
    const Terms *const terms = includes ? &set->included : &set->excluded;
    const Automaton *named = automaton_constant(naming->pool, false);
    for (size_t i = 0; named && i < terms->spans.count; i++) {
        const Span *const span = &terms->spans.items[i];
        named = with_more(naming, named,
                          between(naming, span->first, is_endless(span->last) ? NULL : span->last));
    }
    for (size_t i = 0; named && i < terms->family_count; i++) {
        const Family *const family = &terms->families[i];
        named = with_more(naming, named,
                          family->kind == FAMILY_DESCRIBED
                              ? of_item(naming, family->described.item)
                              : of_family(naming, family->kind, family->size, family->first));
    }
    for (size_t i = 0; named && i < set->variable_count; i++)
        if ((set->variable_items[i].role == ROLE_INCLUDE) == includes)
            named = with_more(naming, named, of_item(naming, &set->variable_items[i]));
    return named;
}

static const Automaton *of_set(Naming naming, const MoveSet *set) {
    Pool *const pool = naming.pool;
    const Automaton *moves = automaton_and(pool, naming.domain, of_side(&naming, set, true));
    naming.may_leave_out = false;
    moves = automaton_and_not(pool, moves, of_side(&naming, set, false));
    return is_endless(set->upto) ? moves : automaton_and(pool, moves, between(&naming, WORD(0), set->upto));
}

static const Automaton *of_rule(Pool *pool, const Rule *rule, bool may_leave_out) {
    Translator translator = {pool, .constants = {.arguments = rule->arguments}};
    Naming naming = {&translator, pool, NULL, form_of_take(pool), may_leave_out};
    const Automaton *const lowers = between(&naming, WORD(1), NULL);
    const Automaton *unclaimed =
        automaton_at_most(pool, form_of_number(pool, WORD(1)), form_of_track(pool, TRACK_PILE));
    const Automaton *moves = automaton_constant(pool, false);
    for (const Clause *clause = rule->clauses; moves && clause < rule->clauses + rule->clause_count;
         clause++) {
        const Automaton *piles = unclaimed;
        if (clause->condition) {
            piles = automaton_and(pool, unclaimed,
                                  translate_condition(&translator, unclaimed, clause->condition));
            unclaimed = automaton_and_not(pool, unclaimed, piles);
        }
        naming.domain = automaton_and(pool, piles, lowers);
        moves = automaton_or(pool, moves, of_set(naming, &clause->moves));
    }
    return moves;
}

const Automaton *automaton_of_moves(Pool *pool, const Rule *rule) {
    return of_rule(pool, rule, false);
}

const Automaton *automaton_of_some_moves(Pool *pool, const Rule *rule) {
    return of_rule(pool, rule, true);
}
