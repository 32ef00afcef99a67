/* All that has been worked out about one rule. */
#pragma once

#include "strategy/position/search.h"

typedef struct {
    Context *context;
    Rule rule;
    PileStrategy strategies[SENSE_COUNT];
    Cycle cycles[SENSE_COUNT];
    bool has_cycle[SENSE_COUNT];
    Search *search;
} Solver;

void solver_init(Context *context, Solver *solver);
void solver_free(Solver *solver);

/* Forgets the last rule, and keeps its storage. */
Status solver_bind(Solver *solver, const Syntax *syntax, const Integers *arguments);

/* Whether it holds tables or searches, which would take time to make again. */
bool solver_is_costly(const Solver *solver);

/* Bad input for the games that have no value for a pile by itself. */
Status solver_strategy(Solver *solver, Sense sense, PileStrategy **strategy);

/* NULL if none is known after this effort. */
Status solver_cycle(Solver *solver, Sense sense, Effort effort, const Cycle **cycle);

static inline bool has_pile_values(const Rule *rule) {
    return rule->kind != GAME_WYTHOFF && rule->kind != GAME_FIBONACCI_NIM;
}
