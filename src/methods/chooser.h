/* The methods for one pile, and the choice among them. */
#pragma once

#include "methods/strategy.h"

extern const PileMethod ferguson_method, closed_form_method, scaled_method, bounded_method, octal_method,
    table_method, states_method, greedy_method, searched_pile_method, saltus_method, zones_method,
    runs_method, levine_method, automaton_method, few_losses_method, sparse_method;

/* In the order in which they are tried. */
enum { PILE_METHOD_COUNT = 16 };
extern const PileMethod *const pile_methods[PILE_METHOD_COUNT];

/* Opens the first that applies, as one does for each of the PILE_SHAPES and MEMORY_SHAPES. If that fills in a
 * table, the far methods stand beside it. */
Status strategy_choose(PileStrategy *self, const Rule *rule, Question question);
