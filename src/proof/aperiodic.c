#include "proof/aperiodic.h"

static bool has_multiples_of_all(const Family *family) {
    switch (family->kind) {
    case FAMILY_POLYNOMIAL:
    case FAMILY_FACTORIALS:
    case FAMILY_TRIANGULAR:
    case FAMILY_FIBONACCI: return true;
    case FAMILY_LINEAR: return mpz_divisible_p(family->first, family->size);
    default: return false;
    }
}

const char *why_aperiodic(const Rule *rule, Sense sense) {
    const MoveSet *const set = rule_fixed_moves(rule);
    if (!set || !is_endless(set->upto) || set->excluded.family_count)
        return NULL;
    /* Every family but a progression has density 0, and so has a union of them. */
    bool multiples = spans_are_endless(&set->included.spans);
    bool sparse = !multiples;
    for (size_t i = 0; i < set->included.family_count; i++) {
        multiples = multiples || has_multiples_of_all(&set->included.families[i]);
        sparse = sparse && set->included.families[i].kind != FAMILY_LINEAR;
    }
    if (multiples && sense == SENSE_VALUES)
        return "The moves hold multiples of every number, so under any period some move would join two piles "
               "of "
               "equal nim-value.";
    if (multiples && sparse)
        return "The moves hold multiples of every number, so under any period some move would join two "
               "losing "
               "piles, unless the losing piles end. They don't end, because the gaps between the moves grow "
               "without "
               "bound.";
    return NULL;
}
