/* A second look at what has been proved or trusted: the reference, which shares no code with any method or
 * engine. It can only reject, so nothing that is accepted rests on it. */
#pragma once

#include "proof/tuple_verdict.h"

/* Holds some values against it, at each opening whose piles are below `end`; (x, y) is asked for as x + end *
 * y. It gives the number that agree, which is less if the limits stop it. A difference is REJECTED. */
Status compare_with_brute_force(Context *context, Definition game, Question question, ValueAt *value_at,
                                void *data, uint64_t end, uint64_t *agreed);

/* The same, but it is undecided if the limits stop it. */
Status compare_whole_sample(Context *context, Definition game, Question question, ValueAt *value_at,
                            void *data, uint64_t end);

/* Holds the method's outcomes against the reference, at the positions whose total is at most `last`. */
Status compare_positions_with_brute_force(const TupleDecision *decision, uint64_t last);
