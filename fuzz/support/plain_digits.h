/* Numerals and automata, read plainly: one place at a time, with none of the library's conversions. */
#pragma once

#include "proof/automata/pool.h"
#include "support/harness.h"

enum { LONGEST_PLAIN_NUMERAL = 1 << 13 };

/* Mostly base 2 and Fibonacci's. */
Numeration draw_numeration(Input *input);

/* Of the place that has so many after it. */
void plain_place_value(Numeration numeration, size_t place, mpz_ptr worth);

/* Writes the greedy digits, the last one first, and gives how many there are. */
size_t plain_digits(Numeration numeration, mpz_srcptr number, uint8_t *digits);

/* Each is for an automaton that reads from the first digit, and takes its numbers by track. */
uint32_t label_at(const Automaton *automaton, const Witness *numbers);
uint32_t label_at_small(const Automaton *automaton, const int *numbers);

/* The same condition, which reads these tracks too. */
const Automaton *on_more_tracks(Pool *pool, const Automaton *condition, unsigned tracks);

/* Numbers of about so many digits, at which the label isn't 0. False if there are none. */
bool draw_accepted(Input *input, const Automaton *automaton, size_t length, Witness *numbers);
