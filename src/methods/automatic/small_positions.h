/* A table of a game's first positions, as an automaton. */
#pragma once

#include "proof/automata/pool.h"
#include "proof/tuple_verdict.h"

/* It gives a position its value where the certificate's measure is below `end`, and else 0. The game has no
 * history. It is refused if those positions are more than a few thousand. */
const Automaton *automaton_of_small_positions(Pool *pool, const TupleCertificate *certificate, int64_t end,
                                              PositionValue *value_at, void *data);
