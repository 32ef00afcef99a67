/* Automata from others. */
#pragma once

#include "proof/automata/pool.h"

const Automaton *automaton_constant(Pool *pool, bool holds);

const Automaton *automaton_and(Pool *pool, const Automaton *a, const Automaton *b);
const Automaton *automaton_or(Pool *pool, const Automaton *a, const Automaton *b);
const Automaton *automaton_and_not(Pool *pool, const Automaton *a, const Automaton *b);

/* Where their labels are the same. */
const Automaton *automaton_agreement(Pool *pool, const Automaton *a, const Automaton *b);

static inline const Automaton *automaton_not(Pool *pool, const Automaton *a) {
    return automaton_and_not(pool, automaton_constant(pool, true), a);
}

/* For two that read the pile from its first digit: the least pile, if any, that has this label in `game` and
 * fails the condition. */
bool find_rejected_pile(Pool *pool, const Automaton *game, uint32_t label, const Automaton *condition,
                        mpz_ptr pile);

/* For a condition that reads from the last digit: where some numbers on these tracks satisfy it. */
const Automaton *automaton_exists(Pool *pool, const Automaton *condition, unsigned tracks);

/* The same condition, read from the other end, with the fewest states. */
const Automaton *automaton_reversed(Pool *pool, const Automaton *condition);
