/* What only an automaton for one pile has. */
#pragma once

#include "methods/automatic/proved.h"
#include "methods/strategy.h"

/* Sets the pattern's period and values, if the automaton has a short period. */
Status find_period_of(Context *context, const Automaton *game, Pattern *pattern);

/* For base 10: the classes by which a short pile stands in for a long one. `classes` starts zeroed; its
 * arrays are the caller's to release, on failure too. */
Status build_digit_classes(Context *context, const ProvedAutomaton *proved, const Rule *rule,
                           DigitClasses *classes);
