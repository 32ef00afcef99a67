/* Automata whose states are sets of another's states. */
#pragma once

#include "proof/automata/pool.h"

/* Drops some tracks, and follows all the numbers on them at once. Its label has the bits of every label that
 * some such numbers lead to. */
typedef struct {
    AutomatonSpec spec;
    Context *context;
    const Automaton *of;
    uint32_t stuck, guess_count;
    uint32_t *guesses; /* what the digits on the dropped tracks can add to a letter */
    uint32_t *labels;  /* what each state adds to a set's */
    uint64_t *start;
} Projection;

/* For an automaton that reads from the first digit. It must be cleared, on failure too. */
bool projection_open(Pool *pool, Projection *projection, const Automaton *of, unsigned tracks);
void projection_clear(Projection *projection);

/* The same, built whole. */
const Automaton *automaton_projected(Pool *pool, const Automaton *of, unsigned tracks);

/* For a condition: where some numbers on these tracks satisfy it. */
const Automaton *automaton_exists(Pool *pool, const Automaton *condition, unsigned tracks);

const Automaton *automaton_from_first_digit(Pool *pool, const Automaton *condition);
