#include "games/aperiodic.h"
#include "games/theorems.h"

#define JOINS_TWO "The moves hold multiples of every number, so under any period some move would join two "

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

const char *why_aperiodic(Context *context, const Rule *rule, Question question) {
    CLOSED_FORM(form);
    if (!is_misere(question) && find_closed_form(context, rule, &form))
        return asks_values(question) ? form.theorem->values_never_repeat
                                     : form.theorem->outcomes_never_repeat;
    const GreedyShape *const greedy = rule->shape.greedy;
    if (greedy && greedy->spares_pile && greedy->keeps_up && asks_normal_outcomes(question))
        return WIDENING_GAPS;
    const MoveSet *const set = rule_fixed_moves(rule);
    if (!set || !is_endless(set->upto) || set->excluded.family_count)
        return NULL;
    /* Every named family but a progression has density 0, and so has a union of them. */
    bool multiples = spans_are_endless(&set->included.spans);
    bool sparse = !multiples;
    for (size_t i = 0; i < set->included.family_count; i++) {
        multiples = multiples || has_multiples_of_all(&set->included.families[i]);
        sparse = sparse && set->included.families[i].kind != FAMILY_LINEAR &&
                 set->included.families[i].kind != FAMILY_DESCRIBED;
    }
    if (multiples && asks_values(question))
        return JOINS_TWO "piles of equal nim-value.";
    return multiples && sparse ? JOINS_TWO "losing piles, unless the losing piles end. They don't end, "
                                           "because the gaps between the moves grow without bound."
                               : NULL;
}
