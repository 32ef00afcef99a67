/* The checker for certificates of whole positions. */
#pragma once

#include "proof/automata/moves.h"
#include "proof/check.h"

/* OK if the automaton gives the true value of every position in its strip; else REJECTED, or undecided at a
 * limit. */
Status check_tuple_certificate(Context *context, Definition game, const TupleCertificate *certificate);

/* The same, with the automata of the moves at hand. `*flaw` is NULL if it is accepted, and else says what is
 * wrong. A wrong position is given too. */
Status find_flaw(Context *context, const MoveAutomata *moves, const TupleCertificate *certificate,
                 const char **flaw, Witness *position);

/* The automaton for the piles alone, at the opening. */
const Automaton *automaton_of_openings(Pool *pool, const TupleCertificate *certificate);
