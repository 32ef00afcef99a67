/* The formula for a rule's moves, as a sentence. Whatever a method made of the rule has no part in it. */
#include "explain/coq/sentence.h"
#include "rule/lower.h"

/* Either may be NULL, for no choice at all. It keeps a list flat: "a or b or c" nests to the right. */
static const Sentence *either(TreeStore *store, const Sentence *first, const Sentence *second) {
    if (!first || !second)
        return first ? first : second;
    return first->kind == EXPR_OR ? SENTENCE(OR, first->left, either(store, first->right, second))
                                  : SENTENCE(OR, first, second);
}

/* Whether the tactic `steepness` of coq/formulas.v can show that the sequence rises, as 3 * 2^i + i^2 does.
 */
static bool is_steep(const Sentence *term) {
    const Sentence *const x = term->left;
    const Sentence *const y = term->right;
    if (term->kind == EXPR_ADD || term->kind == EXPR_SUBTRACT)
        return y->kind == EXPR_NUMBER
                   ? is_steep(x)
                   : term->kind == EXPR_ADD && is_steep(y) && (x->kind == EXPR_NUMBER || is_steep(x));
    if (term->kind == EXPR_MULTIPLY)
        return (is_positive_number(x) && is_steep(y)) || (is_positive_number(y) && is_steep(x));
    if (term->kind == EXPR_POWER)
        return x->kind == EXPR_INDEX
                   ? is_positive_number(y)
                   : y->kind == EXPR_INDEX && x->kind == EXPR_NUMBER && mpz_cmp_ui(x->number, 2) >= 0;
    return (term->kind == EXPR_FIBONACCI || term->kind == EXPR_FACTORIAL ? x : term)->kind == EXPR_INDEX;
}

static const Sentence *among_terms(TreeStore *store, const Sentence *number, const Sentence *term) {
    return is_steep(term) ? compose(store, COQ_TERM_OF, number, term)
                          : compose_refusal(store, "a sequence other than a sum of powers, fib(k) and k!");
}

static const Sentence *among_progression(TreeStore *store, const Formula *set, const Sentence *number) {
    const Sentence *const step = sentence_of(store, set->first);
    const Sentence *const first = set->last ? sentence_of(store, set->last) : SMALL(0);
    const Sentence *const distance = set->last ? SENTENCE(SUBTRACT, number, first) : number;
    return SENTENCE(AND, SENTENCE(LESS_EQUAL, first, number),
                    SENTENCE(EQUAL, SENTENCE(MODULO, distance, step), SMALL(0)));
}

static const Sentence *among_named_set(TreeStore *store, const Formula *set, const Sentence *number) {
    const Sentence *const index = VARIABLE(INDEX);
    const Sentence *const size = set->first ? sentence_of(store, set->first) : index;
    switch (set->named) {
    case SET_POWERS: return among_terms(store, number, SENTENCE(POWER, size, index));
    case SET_POLYNOMIAL: return among_terms(store, number, SENTENCE(POWER, index, size));
    case SET_LINEAR: return among_progression(store, set, number);
    case SET_FACTORIALS: return among_terms(store, number, SENTENCE(FACTORIAL, index, NULL));
    case SET_FIBONACCI: return among_terms(store, number, SENTENCE(FIBONACCI, index, NULL));
    case SET_TRIANGULAR:
        return among_terms(store, SENTENCE(MULTIPLY, SMALL(2), number),
                           SENTENCE(ADD, SENTENCE(POWER, index, SMALL(2)), index));
    case SET_PRIMES: return SENTENCE(ISPRIME, number, NULL);
    case SET_PALINDROMES: return compose(store, COQ_PALINDROME, number, NULL);
    case SET_PRIME_POWERS: return compose(store, COQ_PRIME_POWER, number, NULL);
    case SET_DESCRIBED: break;
    }
    return compose_refusal(store, "a set that is known only by its description");
}

/* Named sets hold only positive numbers, and what is left may be 0. */
static const Sentence *among_positive(TreeStore *store, const Formula *set, const Sentence *number,
                                      const Sentence *among) {
    return set->subject == OF_LEFT ? SENTENCE(AND, SENTENCE(LESS, SMALL(0), number), among) : among;
}

/* Either may be NULL, for no condition at all. */
static const Sentence *both(TreeStore *store, const Sentence *first, const Sentence *second) {
    return first && second ? SENTENCE(AND, first, second) : first ? first : second;
}

static const Sentence *sentence_of_subject(TreeStore *store, const Formula *set) {
    const Sentence *const pile = VARIABLE(PILE);
    const Sentence *const take = VARIABLE(TAKE);
    const Sentence *const number = set->subject == OF_LEFT ? SENTENCE(SUBTRACT, pile, take) : take;
    if (set->kind == FORMULA_EQUAL)
        return SENTENCE(EQUAL, number, sentence_of(store, set->first));
    if (set->kind == FORMULA_TERM)
        return among_terms(store, number, sentence_of(store, set->first));
    if (set->kind == FORMULA_NAMED)
        return among_positive(store, set, number, among_named_set(store, set, number));
    if (set->kind == FORMULA_DIGIT)
        return compose(store, COQ_DIGIT_OF, number, pile);
    if (set->kind == FORMULA_DIVISOR)
        return among_positive(store, set, number, SENTENCE(EQUAL, SENTENCE(MODULO, pile, number), SMALL(0)));
    const Sentence *const from =
        set->first ? SENTENCE(LESS_EQUAL, sentence_of(store, set->first), number) : NULL;
    return both(store, from, set->last ? SENTENCE(LESS_EQUAL, number, sentence_of(store, set->last)) : NULL);
}

/* NULL for a formula that never holds. */
static const Sentence *sentence_of_formula(TreeStore *store, const Formula *formula);

static const Sentence *sentence_of_all(TreeStore *store, const Formula *all) {
    const Sentence *whole = NULL;
    for (size_t i = 0; i < all->count; i++) {
        const bool is_opposite = all->parts[i]->kind == FORMULA_NOT;
        const Sentence *const part =
            sentence_of_formula(store, is_opposite ? all->parts[i]->parts[0] : all->parts[i]);
        if (!part && !is_opposite)
            return NULL;
        whole = both(store, whole, part && is_opposite ? SENTENCE(NOT, part, NULL) : part);
    }
    return whole;
}

static const Sentence *sentence_of_formula(TreeStore *store, const Formula *formula) {
    if (formula->kind == FORMULA_NESTED)
        return compose_refusal(store, "a 'for' over more than a few constants");
    if (formula_has_subject(formula))
        return sentence_of_subject(store, formula);
    if (formula->kind == FORMULA_TEST)
        return sentence_of(store, formula->first);
    if (formula->kind == FORMULA_ALL)
        return sentence_of_all(store, formula);
    if (formula->kind == FORMULA_SOME_MEMBER)
        return compose_refusal(store, "a 'for' over more than a few constants");
    assert(formula->kind != FORMULA_NOT); /* which only a FORMULA_ALL holds */
    const Sentence *later = NULL;
    for (size_t i = formula->count; store->builder.status == OK && i-- > 0;) {
        const Sentence *moves = sentence_of_formula(store, formula->parts[i]);
        if (formula->conditions && formula->conditions[i]) {
            const Sentence *const holds = sentence_of(store, formula->conditions[i]);
            moves = moves ? SENTENCE(AND, holds, moves) : NULL;
            later = later ? SENTENCE(AND, SENTENCE(NOT, holds, NULL), later) : NULL;
        }
        later = either(store, moves, later);
    }
    return later;
}

const Sentence *sentence_of_rule(TreeStore *store, Definition game) {
    const bool varies = store->varying || game.syntax->kind == GAME_HISTORY;
    const Formula *const moves = varies ? lower_family(store, game.syntax) : lower_rule(store, game);
    const Sentence *const allowed = moves ? sentence_of_formula(store, moves) : NULL;
    return allowed ? allowed : SENTENCE(EQUAL, VARIABLE(TAKE), SMALL(0));
}
