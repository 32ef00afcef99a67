#include "methods/chooser.h"

#include "methods/stages.h"

const PileMethod *const pile_methods[] = {
    &ferguson_method,      /* misère play, from normal play */
    &closed_form_method,   /* a named theorem */
    &scaled_method,        /* a set with a common factor, from the set without it */
    &bounded_method,       /* a period, shown by a repeated window */
    &octal_method,         /* a period, shown by the Guy-Smith theorem */
    &table_method,         /* a period that is guessed and then checked, or else a table */
    &states_method,        /* memory: a table over its states, and a period where a window repeats */
    &greedy_method,        /* 1..f(last) */
    &searched_pile_method, /* the game tree */
    /* The far methods. */
    &saltus_method,     /* any except a few */
    &zones_method,      /* clauses that change far out */
    &runs_method,       /* outcomes, where no move's reach falls back */
    &levine_method,     /* 1..f(n) */
    &automaton_method,  /* guessed from a table, and proved */
    &few_losses_method, /* the losing piles end */
    &sparse_method,     /* one pile, from the few that it leads to */
};

Status strategy_choose(PileStrategy *self, const Rule *rule, Question question) {
    strategy_close(self);
    for (size_t i = 0; !self->method && i < PILE_METHOD_COUNT; i++)
        if (!pile_methods[i]->is_far && method_serves(pile_methods[i], rule, question))
            TRY(strategy_open(self, pile_methods[i], rule, question));
    assert(self->method);
    const Status status = self->method->knows ? add_far_methods(self, pile_methods, PILE_METHOD_COUNT) : OK;
    if (status != OK)
        strategy_close(self);
    return status;
}
