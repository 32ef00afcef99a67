#include "methods/methods.h"

const PileMethod *const pile_methods[] = {
    &ferguson_method,        /* misère play, from normal play */
    &range_method,           /* a..b */
    &endless_range_method,   /* a.., and so Nim */
    &pair_method,            /* a,b */
    &one_two_k_method,       /* 1,2,k */
    &powers_method,          /* B^k */
    &halves_method,          /* 1..n/2 */
    &proper_divisors_method, /* divisors except n */
    &lasker_method,          /* Lasker's Nim */
    &scaled_method,          /* a set with a common factor, from the set without it */
    &staged_method,          /* for rules that may need it: a table for small piles, and the far methods */
    &bounded_method,         /* a period, shown by a repeated window */
    &octal_method,           /* a period, shown by the Guy-Smith theorem */
    &table_method,           /* a period that is guessed and then checked, or else a table */
    &states_method,          /* memory: a table over its states, and a period where a window repeats */
    &greedy_method,          /* 1..f(last) */
    &searched_pile_method,   /* the game tree */
};
const size_t pile_method_count = COUNT_OF(pile_methods);

Status strategy_choose(PileStrategy *self, const Rule *rule, Question question) {
    strategy_close(self);
    for (size_t i = 0; !self->method && i < pile_method_count; i++)
        if (method_serves(pile_methods[i], rule, question))
            TRY(strategy_open(self, pile_methods[i], rule, question));
    assert(self->method);
    return OK;
}
