#include "games/aperiodic.h"
#include "games/theorems.h"

#define JOINS_TWO "The moves hold multiples of every number, so under any period some move would join two "

static bool has_multiples_of_all(const NamedSet *named) {
    switch (named->kind) {
    case SET_POLYNOMIAL:
    case SET_FACTORIALS:
    case SET_TRIANGULAR:
    case SET_FIBONACCI: return true;
    case SET_LINEAR: return mpz_divisible_p(named->first, named->size);
    case SET_POWERS:
    case SET_PRIMES:
    case SET_PRIME_POWERS:
    case SET_PALINDROMES:
    case SET_DESCRIBED: break;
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
    if (!set || !is_endless(set->upto) || set->excluded.named_count)
        return NULL;
    /* Every named set but a progression has density 0, and so has a union of them. */
    bool multiples = spans_are_endless(&set->included.spans);
    bool sparse = !multiples;
    for (size_t i = 0; i < set->included.named_count; i++) {
        multiples = multiples || has_multiples_of_all(&set->included.named_sets[i]);
        sparse = sparse && set->included.named_sets[i].kind != SET_LINEAR &&
                 set->included.named_sets[i].kind != SET_DESCRIBED;
    }
    if (multiples && asks_values(question))
        return JOINS_TWO "piles of equal nim-value.";
    return multiples && sparse ? JOINS_TWO "losing piles, unless the losing piles end. They don't end, "
                                           "because the gaps between the moves grow without bound."
                               : NULL;
}
