/* Rules under which all amounts but a few are moves, such as "any except 2,3". */
#pragma once

#include "analysis/rule.h"
#include "proof/arguments.h"

/* The greatest amount that is no move; 0 for any other rule. */
static inline uint64_t greatest_exception(const Rule *rule) {
    const MoveSet *const set = rule_fixed_moves(rule);
    if (!set || !moves_are_spans(set) || !spans_are_endless(&set->included.spans))
        return 0;
    mpz_srcptr start = set->included.spans.items[set->included.spans.count - 1].first;
    return mpz_cmp_ui(start, GREATEST_EXCEPTION) <= 0 ? mpz_get_ui(start) - 1 : 0;
}
