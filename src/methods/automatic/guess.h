/* Guessing an automaton from a table, and proving it. */
#pragma once

#include "methods/strategy.h"
#include "proof/automata/automaton.h"

/* Both read from the first digit. */
typedef struct {
    Automaton *game, *moves;
} ProvedAutomaton;

/* Undecided if none is found. `found` starts zeroed, and is the caller's to free, on failure too. */
Status find_automaton(const PileStrategy *self, ProvedAutomaton *found);

/* Sets the pattern's period and values, if the automaton has a short period. */
Status find_period_of(Context *context, const Automaton *game, Pattern *pattern);
