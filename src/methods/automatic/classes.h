/* Stand-ins for long piles, under an automaton in base 10. */
#pragma once

#include "methods/automatic/guess.h"

/* `classes` starts zeroed; its arrays are the caller's to release, on failure too. */
Status build_digit_classes(Context *context, const Rule *rule, const ProvedAutomaton *automata,
                           DigitClasses *classes);
