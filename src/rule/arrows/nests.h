/* Doing with fewer loops. Once a is 2, the nest "a*b for a in 1..3 for b in primes" is the plain item
 * "2*b for b in primes", which more methods take. */
#pragma once

#include "rule/arrows/result_walk.h"
#include "rule/tree_store.h"

/* A bit for each of the result's loops that has an end, and reads only constants and such loops. */
uint64_t constant_loops(const Result *result);

/* Gets a scope in which the chosen loops have values. */
typedef Status BindingVisitor(void *data, const Scope *scope);

/* Goes through the values of some constant loops, which have a bit each. If they have more than `most`, it
 * visits none, and clears `are_few`. */
Status each_binding(Context *context, const Integers *arguments, const Result *result, uint64_t loops,
                    uint64_t most, BindingVisitor *visit, void *data, bool *are_few);

/* The nest as an item with at most one `for`, where the loops that have values in `values` keep those. That
 * may be NULL. False if there is no such item. */
bool nest_as_item(TreeStore *store, const Result *nest, const Scope *values, Item *item);

/* A copy of the loop's sources, with trees in place of some variables, as for build_filled_in(). */
Item *store_sources(TreeStore *store, const Loop *loop, const Expr *const *by_variable);
