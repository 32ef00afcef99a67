/* Automata from others. */
#pragma once

#include "proof/automata/pool.h"

const Automaton *automaton_constant(Pool *pool, bool holds);

/* Two that run side by side, with a label that is made from theirs. */
typedef uint32_t LabelJoin(uint32_t a, uint32_t b, uint32_t parameter);
const Automaton *automaton_joined(Pool *pool, const Automaton *a, const Automaton *b, LabelJoin *join,
                                  uint32_t parameter);

const Automaton *automaton_and(Pool *pool, const Automaton *a, const Automaton *b);
const Automaton *automaton_and_not(Pool *pool, const Automaton *a, const Automaton *b);

/* Its label has the bits of both. */
const Automaton *automaton_or(Pool *pool, const Automaton *a, const Automaton *b);

/* Where their labels are the same. */
const Automaton *automaton_agreement(Pool *pool, const Automaton *a, const Automaton *b);

static inline const Automaton *automaton_not(Pool *pool, const Automaton *a) {
    return automaton_and_not(pool, automaton_constant(pool, true), a);
}

/* A game's automaton on just these tracks: it ignores a new one, and reads 0 on one that is dropped. As in
 * any game's, the label of digits that are no numerals means nothing. */
const Automaton *automaton_on_tracks(Pool *pool, const Automaton *game, unsigned tracks);

/* The same, but on some places it reads what a move leaves there. */
const Automaton *automaton_after_move(Pool *pool, const Automaton *automaton, unsigned changed_places);

/* For one that reads from the first digit: some shortest numbers that it accepts, if there are any. */
bool find_accepted(Pool *pool, const Automaton *automaton, Witness *witness);
