/* The formula for a rule's moves, as a sentence. Whatever a method made of the rule has no part in it. */
#include "explain/coq/sentence.h"
#include "rule/lower.h"

static const Sentence *small(Composer *composer, uint64_t word) {
    return compose_number(composer, WORD(word));
}

/* Either may be NULL, for no choice at all. It keeps a list flat: "a or b or c" nests to the right. */
static const Sentence *either(Composer *composer, const Sentence *first, const Sentence *second) {
    if (!first || !second)
        return first ? first : second;
    return first->kind == COQ_OR
               ? compose(composer, COQ_OR, first->left, either(composer, first->right, second))
               : compose(composer, COQ_OR, first, second);
}

static bool is_index(const Sentence *term) {
    return is_coq_variable(term, COQ_INDEX);
}

/* Whether the tactic `steepness` can show that the sequence rises. */
static bool is_steep(const Sentence *term) {
    const Sentence *const x = term->left;
    const Sentence *const y = term->right;
    if (term->kind == COQ_ADD || term->kind == COQ_SUBTRACT)
        return y->kind == COQ_NUMBER
                   ? is_steep(x)
                   : term->kind == COQ_ADD && is_steep(y) && (x->kind == COQ_NUMBER || is_steep(x));
    if (term->kind == COQ_MULTIPLY)
        return (is_positive_number(x) && is_steep(y)) || (is_positive_number(y) && is_steep(x));
    if (term->kind == COQ_POWER)
        return is_index(x) ? is_positive_number(y)
                           : is_index(y) && x->kind == COQ_NUMBER && mpz_cmp_ui(x->number, 2) >= 0;
    if (term->kind == COQ_APPLY)
        return is_index(x) &&
               (strcmp(term->function, "fib") == 0 || strcmp(term->function, "factorial") == 0);
    return is_index(term);
}

static const Sentence *among_terms(Composer *composer, const Sentence *number, const Sentence *term) {
    return is_steep(term) ? compose(composer, COQ_TERM_OF, number, term)
                          : compose_refusal(composer, "a sequence other than a sum of powers, fib(k) and k!");
}

static const Sentence *among_progression(Composer *composer, const Formula *set, const Sentence *number) {
    const Sentence *const step = sentence_of(composer, set->first);
    const Sentence *const first = set->last ? sentence_of(composer, set->last) : small(composer, 0);
    const Sentence *const distance = set->last ? compose(composer, COQ_SUBTRACT, number, first) : number;
    return compose(
        composer, COQ_AND, compose(composer, COQ_AT_MOST, first, number),
        compose(composer, COQ_EQUAL, compose(composer, COQ_MODULO, distance, step), small(composer, 0)));
}

static const Sentence *among_family(Composer *composer, const Formula *set, const Sentence *number) {
    const Sentence *const index = compose_variable(composer, COQ_INDEX);
    const Sentence *const size = set->first ? sentence_of(composer, set->first) : index;
    switch (set->family) {
    case FAMILY_POWERS: return among_terms(composer, number, compose(composer, COQ_POWER, size, index));
    case FAMILY_POLYNOMIAL: return among_terms(composer, number, compose(composer, COQ_POWER, index, size));
    case FAMILY_LINEAR: return among_progression(composer, set, number);
    case FAMILY_FACTORIALS:
        return among_terms(composer, number, compose_call(composer, "factorial", index, NULL));
    case FAMILY_FIBONACCI: return among_terms(composer, number, compose_call(composer, "fib", index, NULL));
    case FAMILY_TRIANGULAR:
        return among_terms(
            composer, compose(composer, COQ_MULTIPLY, small(composer, 2), number),
            compose(composer, COQ_ADD, compose(composer, COQ_POWER, index, small(composer, 2)), index));
    case FAMILY_PRIMES: return compose(composer, COQ_PRIME, number, NULL);
    case FAMILY_PALINDROMES: return compose(composer, COQ_PALINDROME, number, NULL);
    case FAMILY_PRIME_POWERS:
    case FAMILY_DESCRIBED: break;
    }
    return compose_refusal(composer, "the set of prime powers");
}

/* Named sets hold only positive numbers, and what is left may be 0. */
static const Sentence *among_positive(Composer *composer, const Formula *set, const Sentence *number,
                                      const Sentence *among) {
    return set->subject == OF_LEFT
               ? compose(composer, COQ_AND, compose(composer, COQ_LESS, small(composer, 0), number), among)
               : among;
}

/* Either may be NULL, for no condition at all. */
static const Sentence *both(Composer *composer, const Sentence *first, const Sentence *second) {
    return first && second ? compose(composer, COQ_AND, first, second) : first ? first : second;
}

static const Sentence *sentence_of_subject(Composer *composer, const Formula *set) {
    const Sentence *const pile = compose_variable(composer, COQ_PILE);
    const Sentence *const take = compose_variable(composer, COQ_TAKE);
    const Sentence *const number =
        set->subject == OF_LEFT ? compose(composer, COQ_SUBTRACT, pile, take) : take;
    if (set->kind == FORMULA_EQUAL)
        return compose(composer, COQ_EQUAL, number, sentence_of(composer, set->first));
    if (set->kind == FORMULA_TERM)
        return among_terms(composer, number, sentence_of(composer, set->first));
    if (set->kind == FORMULA_NAMED)
        return among_positive(composer, set, number, among_family(composer, set, number));
    if (set->kind == FORMULA_DIGIT)
        return compose(composer, COQ_DIGIT_OF, number, pile);
    if (set->kind == FORMULA_DIVISOR)
        return among_positive(
            composer, set, number,
            compose(composer, COQ_EQUAL, compose(composer, COQ_MODULO, pile, number), small(composer, 0)));
    const Sentence *const from =
        set->first ? compose(composer, COQ_AT_MOST, sentence_of(composer, set->first), number) : NULL;
    return both(composer, from,
                set->last ? compose(composer, COQ_AT_MOST, number, sentence_of(composer, set->last)) : NULL);
}

/* NULL for a formula that never holds. */
static const Sentence *sentence_of_formula(Composer *composer, const Formula *formula);

static const Sentence *sentence_of_all(Composer *composer, const Formula *all) {
    const Sentence *whole = NULL;
    for (size_t i = 0; i < all->count; i++) {
        const bool is_opposite = all->parts[i]->kind == FORMULA_NOT;
        const Sentence *const part =
            sentence_of_formula(composer, is_opposite ? all->parts[i]->parts[0] : all->parts[i]);
        if (!part && !is_opposite)
            return NULL;
        whole = both(composer, whole, part && is_opposite ? compose(composer, COQ_NOT, part, NULL) : part);
    }
    return whole;
}

static const Sentence *sentence_of_formula(Composer *composer, const Formula *formula) {
    if (formula_has_subject(formula))
        return sentence_of_subject(composer, formula);
    if (formula->kind == FORMULA_TEST)
        return sentence_of(composer, formula->first);
    if (formula->kind == FORMULA_ALL)
        return sentence_of_all(composer, formula);
    if (formula->kind == FORMULA_SOME_MEMBER)
        return compose_refusal(composer, "a 'for' over more than a few constants");
    assert(formula->kind != FORMULA_NOT); /* which only a FORMULA_ALL holds */
    const Sentence *later = NULL;
    for (size_t i = formula->count; composer->status == OK && i-- > 0;) {
        const Sentence *moves = sentence_of_formula(composer, formula->parts[i]);
        if (formula->conditions && formula->conditions[i]) {
            const Sentence *const holds = sentence_of(composer, formula->conditions[i]);
            moves = moves ? compose(composer, COQ_AND, holds, moves) : NULL;
            later = later ? compose(composer, COQ_AND, compose(composer, COQ_NOT, holds, NULL), later) : NULL;
        }
        later = either(composer, moves, later);
    }
    return later;
}

const Sentence *sentence_of_rule(Composer *composer, Definition game) {
    TREE_STORE(store, composer->context, game.arguments);
    const Formula *const moves = lower_rule(&store, game);
    composer->status = store.builder.status;
    const Sentence *const allowed = moves ? sentence_of_formula(composer, moves) : NULL;
    return allowed ? allowed
                   : compose(composer, COQ_EQUAL, compose_variable(composer, COQ_TAKE), small(composer, 0));
}
