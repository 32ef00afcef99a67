/* Games whose values a finite automaton reads off the piles' digits. Under 2^k, say, three states that add up
 * the digits mod 3 are enough; and in Nim two, which see whether each column of bits is even. */
#pragma once

#include "analysis/arrows/move_keys.h"
#include "proof/automata/moves.h"

typedef struct MoveFinder MoveFinder;

/* Starts zeroed. */
typedef struct {
    TupleCertificate certificate; /* its automaton is NULL until one is proved */
    MoveAutomata moves;
    /* The rest is made when it is first needed. */
    Automaton *wide; /* the game again, with several digits to a step, and each state times its letters */
    Numeral numerals[MOST_PLACES];
    uint32_t *letters;
    MoveFinder *finder;
} ProvedAutomaton;

/* It may be used again. */
void proved_clear(Context *context, ProvedAutomaton *proved);

static inline bool proved_covers(const ProvedAutomaton *proved, const Integers *piles) {
    bool covers = proved->certificate.automaton != NULL;
    for (size_t i = 0; covers && i < piles->count; i++)
        covers = !proved->certificate.strip.ends[i] ||
                 mpz_cmp_ui(piles->items[i], proved->certificate.strip.ends[i]) < 0;
    return covers;
}

/* Of a position that it covers, in a game with no history. */
Status proved_value(Context *context, ProvedAutomaton *proved, const Integers *piles, uint32_t *value);

/* Replaces the key with that of the next move that leaves the value. */
Status proved_next_move(Context *context, ProvedAutomaton *proved, const Integers *piles, uint32_t value,
                        MoveKey *key, bool *found);
