/* Guessing an automaton from a table. */
#pragma once

#include "methods/tuples/box.h"
#include "proof/automata/pool.h"

typedef struct {
    Box box;
    uint8_t *values;
    unsigned bounded; /* a bit for each place past whose side there is no move, */
    uint8_t ended;    /* so that the value is this */
} Sample;

/* It agrees with the sample. It is undecided if the sample is too small to show one with so few states. */
const Automaton *guess_automaton(Pool *pool, const Sample *sample, size_t most_states);
