#include "proof/aperiodic.h"

static bool has_multiples_of_all(const Family *family) {
    switch (family->kind) {
    case FAMILY_POLYNOMIAL:
    case FAMILY_FACTORIALS:
    case FAMILY_TRIANGULAR:
    case FAMILY_FIBONACCI: return true;
    case FAMILY_LINEAR: return mpz_divisible_p(family->first, family->size);
    case FAMILY_POWERS:
    case FAMILY_PRIMES:
    case FAMILY_PRIME_POWERS:
    case FAMILY_PALINDROMES:
    case FAMILY_DESCRIBED: break;
    }
    return false;
}

Aperiodicity why_aperiodic(const Rule *rule, Question question) {
    const GreedyShape *const greedy = rule->shape.greedy;
    if (greedy && greedy->spares_pile && greedy->keeps_up && asks_normal_outcomes(question))
        return APERIODIC_WIDENING;
    const MoveSet *const set = rule_fixed_moves(rule);
    if (!set || !is_endless(set->upto) || set->excluded.family_count)
        return APERIODIC_UNKNOWN;
    /* Every named family but a progression has density 0, and so has a union of them. */
    bool multiples = spans_are_endless(&set->included.spans);
    bool sparse = !multiples;
    for (size_t i = 0; i < set->included.family_count; i++) {
        multiples = multiples || has_multiples_of_all(&set->included.families[i]);
        sparse = sparse && set->included.families[i].kind != FAMILY_LINEAR &&
                 set->included.families[i].kind != FAMILY_DESCRIBED;
    }
    if (multiples && asks_values(question))
        return APERIODIC_JOINS_VALUES;
    return multiples && sparse ? APERIODIC_JOINS_LOSSES : APERIODIC_UNKNOWN;
}
