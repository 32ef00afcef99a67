/* Linear conditions under quadratic place values. */
#pragma once

#include "proof/automata/pool.h"

/* With no modulus, where the form is at most 0; else where it is a multiple of the modulus, which may be 0.
 */
const Automaton *automaton_of_running_sums(Pool *pool, const Form *form, unsigned tracks, mpz_srcptr modulus);
