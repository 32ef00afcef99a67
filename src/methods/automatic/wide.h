/* Reading several digits in one step. */
#pragma once

#include "proof/automata/automaton.h"

/* How many digits of so many tracks fit a letter, if there may be that many letters; 1 under quadratic
 * places. */
unsigned digits_per_step(Numeration numeration, unsigned tracks, uint32_t most_letters);

Numeration wide_numeration(Numeration numeration, unsigned digits);

/* The same automaton in that numeration. `*wide` stays NULL on failure. */
Status automaton_widened(Context *context, const Automaton *narrow, unsigned digits, Automaton **wide);
