#include "methods/chooser.h"

const PileMethod *const pile_methods[] = {
    &closed_form_method, /* a named theorem */
    &reduction_method,   /* misère play from normal play, or a set from the set without its common factor */
    &staged_method,      /* one of the tables below, with the far methods for the piles past it */
    &bounded_method,     /* a period, shown by a repeated window */
    &octal_method,       /* a period, shown by the Guy-Smith theorem */
    &table_method,       /* a period that is guessed and then checked, or else a table */
    &states_method,      /* history: a table over its states, and a period where a window repeats */
    &greedy_method,      /* 1..f(last) */
    &searched_pile_method, /* the game tree */
    &arrow_pile_method,    /* a pile that may grow, or split in any way */
};

const PileMethod *const far_methods[] = {
    &saltus_method,     /* any except a few */
    &zones_method,      /* clauses that change far out */
    &runs_method,       /* where no move's reach falls back */
    &levine_method,     /* 1..f(n) */
    &automaton_method,  /* guessed from a table, and proved */
    &few_losses_method, /* the losing piles end */
    &sparse_method,     /* one pile, from the few that it leads to */
    &linear_method,     /* a formula that is found in a table, and proved */
};

Status strategy_choose(PileStrategy *self, const Rule *rule, Question question) {
    strategy_close(self);
    for (size_t i = 0; !self->method && i < PILE_METHOD_COUNT; i++)
        TRY(strategy_open(self, pile_methods[i], rule, question));
    assert(self->method);
    return OK;
}
