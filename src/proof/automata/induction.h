/* Proves that an automaton gives a game's outcomes or nim-values. It knows nothing of where the automaton
 * came from. docs/proofs.md gives the argument. All of these automata read from the first digit. */
#pragma once

#include "proof/automata/pool.h"
#include "proof/certificate.h"
#include "rule/syntax.h"

/* The values that moves reach are kept as the bits of a word. */
enum { LARGEST_LABEL = 62 };

/* Gives the least pile at which `game` is wrong, if there is one. Its labels are at most LARGEST_LABEL, and a
 * 0 keeps it in its first state. */
bool find_wrong_pile(Pool *pool, const Automaton *moves, const Automaton *game, Question question,
                     mpz_ptr pile);

/* A state that rejects and is never left, so that no more digits can make a move; else UINT32_MAX. */
uint32_t stuck_state(const Automaton *moves);

const Automaton *automaton_of_period(Pool *pool, const WordPattern *pattern);

/* Whether the two give every pile the same label. */
bool automata_agree(Pool *pool, const Automaton *a, const Automaton *b);

/* Whether every pile from `start` on is seen to have a move to one of `losing`. */
bool always_reaches(Pool *pool, Definition game, const Spans *losing, mpz_srcptr start);
