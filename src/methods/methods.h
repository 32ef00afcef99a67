/* The methods for one pile, and the choice among them. */
#pragma once

#include "methods/strategy.h"

extern const PileMethod ferguson_method, range_method, endless_range_method, pair_method, one_two_k_method,
    powers_method, halves_method, proper_divisors_method, lasker_method, scaled_method, staged_method,
    bounded_method, octal_method, table_method, states_method, greedy_method, searched_pile_method;

/* In the order in which they are tried. */
extern const PileMethod *const pile_methods[];
extern const size_t pile_method_count;

/* Opens the first that applies. One does for each of the PILE_SHAPES and MEMORY_SHAPES. */
Status strategy_choose(PileStrategy *self, const Rule *rule, Question question);
