/* A rule's sentence comes from its syntax alone, so it says what was written, whatever the solver made of
 * that. */
#include "explain/coq/sentence.h"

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

static const Sentence *among_progression(Composer *composer, const Item *item, const Sentence *number) {
    const Sentence *const step = sentence_of(composer, item->first);
    const Sentence *const first = item->second ? sentence_of(composer, item->second) : small(composer, 0);
    const Sentence *const distance = item->second ? compose(composer, COQ_SUBTRACT, number, first) : number;
    return compose(
        composer, COQ_AND, compose(composer, COQ_AT_MOST, first, number),
        compose(composer, COQ_EQUAL, compose(composer, COQ_MODULO, distance, step), small(composer, 0)));
}

static const Sentence *among_family(Composer *composer, const Item *item, const Sentence *number) {
    const Sentence *const index = compose_variable(composer, COQ_INDEX);
    const Sentence *const size = item->first ? sentence_of(composer, item->first) : index;
    switch (item->family) {
    case FAMILY_POWERS:
        return size->kind == COQ_NUMBER && equals_word(size->number, 1)
                   ? compose(composer, COQ_EQUAL, number, size)
                   : among_terms(composer, number, compose(composer, COQ_POWER, size, index));
    case FAMILY_POLYNOMIAL: return among_terms(composer, number, compose(composer, COQ_POWER, index, size));
    case FAMILY_LINEAR: return among_progression(composer, item, number);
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

static const Sentence *among_list(Composer *composer, const Integers *list, const Sentence *number) {
    const Sentence *any = NULL;
    for (size_t i = list->count; composer->status == OK && i-- > 0;)
        any = either(composer, compose(composer, COQ_EQUAL, number, compose_number(composer, list->items[i])),
                     any);
    return any ? any : compose(composer, COQ_EQUAL, number, small(composer, 0));
}

/* Named sets hold only positive numbers, and what is left may be 0. */
static const Sentence *among_positive(Composer *composer, const Item *item, const Sentence *number,
                                      const Sentence *among) {
    return item->names_left
               ? compose(composer, COQ_AND, compose(composer, COQ_LESS, small(composer, 0), number), among)
               : among;
}

static const Sentence *among_numbers(Composer *composer, const Item *item, const Sentence *number) {
    const Sentence *const pile = compose_variable(composer, COQ_PILE);
    switch (item->kind) {
    case ITEM_AMOUNT:
        return compose(composer, item->role == ROLE_UPTO ? COQ_AT_MOST : COQ_EQUAL, number,
                       sentence_of(composer, item->first));
    case ITEM_RANGE: break;
    case ITEM_LIST: return among_list(composer, &composer->arguments[item->parameter], number);
    case ITEM_SEQUENCE: return among_terms(composer, number, sentence_of(composer, item->first));
    case ITEM_FAMILY: return among_positive(composer, item, number, among_family(composer, item, number));
    case ITEM_DIGITS: return compose(composer, COQ_DIGIT_OF, number, pile);
    case ITEM_DIVISORS:
        return among_positive(
            composer, item, number,
            compose(composer, COQ_EQUAL, compose(composer, COQ_MODULO, pile, number), small(composer, 0)));
    }
    const Sentence *const is_late =
        compose(composer, COQ_AT_MOST, sentence_of(composer, item->first), number);
    return item->second ? compose(composer, COQ_AND, is_late,
                                  compose(composer, COQ_AT_MOST, number, sentence_of(composer, item->second)))
                        : is_late;
}

static const Sentence *for_one_member(Composer *composer, const Item *item) {
    const Sentence *const take = compose_variable(composer, COQ_TAKE);
    const Sentence *const among = among_numbers(
        composer, item,
        item->names_left ? compose(composer, COQ_SUBTRACT, compose_variable(composer, COQ_PILE), take)
                         : take);
    return item->condition ? compose(composer, COQ_AND, among, sentence_of(composer, item->condition))
                           : among;
}

/* Each member is written out. */
static const Sentence *for_members(Composer *composer, const Item *item, const Item *source) {
    const bool is_span = source->kind == ITEM_AMOUNT || (source->kind == ITEM_RANGE && source->second);
    const Sentence *const first = is_span ? sentence_of(composer, source->first) : NULL;
    const Sentence *const last = is_span && source->second ? sentence_of(composer, source->second) : first;
    if (!first || first->kind != COQ_NUMBER || last->kind != COQ_NUMBER)
        return compose_refusal(composer, "a 'for' over more than a few constants");
    const Sentence *any = NULL;
    INTEGER(member);
    composer->member = member;
    for (mpz_set(member, last->number); composer->status == OK && mpz_cmp(member, first->number) >= 0;
         mpz_sub_ui(member, member, 1))
        any = either(composer, for_one_member(composer, item), any);
    composer->member = NULL;
    return any;
}

/* NULL if it names nothing. */
static const Sentence *item_sentence(Composer *composer, const Item *item) {
    const Sentence *any = item->sources ? NULL : for_one_member(composer, item);
    for (size_t i = 0; item->sources && composer->status == OK && i < item->source_count; i++)
        any = either(composer, any, for_members(composer, item, &item->sources[i]));
    return any;
}

static const Sentence *clause_sentence(Composer *composer, const ClauseSyntax *clause) {
    const Sentence *moves = NULL;
    for (const Item *item = clause->items; composer->status == OK && item < clause->items + clause->count;
         item++) {
        const Sentence *const named = item_sentence(composer, item);
        if (item->role == ROLE_INCLUDE)
            moves = either(composer, moves, named);
        else if (moves && named)
            moves = compose(composer, COQ_AND, moves,
                            item->role == ROLE_UPTO ? named : compose(composer, COQ_NOT, named, NULL));
    }
    return moves ? moves
                 : compose(composer, COQ_EQUAL, compose_variable(composer, COQ_TAKE), small(composer, 0));
}

const Sentence *sentence_of_rule(Composer *composer, const Syntax *syntax) {
    const Sentence *later = NULL;
    for (size_t i = syntax->clause_count; i-- > 0;) {
        const Sentence *const moves = clause_sentence(composer, &syntax->clauses[i]);
        if (!syntax->clauses[i].condition) {
            later = moves;
            continue;
        }
        const Sentence *const holds = sentence_of(composer, syntax->clauses[i].condition);
        later =
            either(composer, compose(composer, COQ_AND, holds, moves),
                   later ? compose(composer, COQ_AND, compose(composer, COQ_NOT, holds, NULL), later) : NULL);
    }
    return later;
}
