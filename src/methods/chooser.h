/* The methods for one pile, and the choice among them. */
#pragma once

#include "methods/strategy.h"

extern const PileMethod closed_form_method, reduction_method, staged_method, bounded_method, octal_method,
    table_method, states_method, greedy_method, searched_pile_method, arrow_pile_method, saltus_method,
    zones_method, runs_method, levine_method, automaton_method, few_losses_method, sparse_method,
    linear_method;

/* Each list is in the order in which its methods are tried. */
enum { PILE_METHOD_COUNT = 10, FAR_METHOD_COUNT = 8 };
extern const PileMethod *const pile_methods[PILE_METHOD_COUNT], *const far_methods[FAR_METHOD_COUNT];

/* Opens the first of `pile_methods` that applies, as one does for each rule for single piles.
 */
Status strategy_choose(PileStrategy *self, const Rule *rule, Question question);
