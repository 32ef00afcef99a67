/* Finite automata that read the digits of several numbers in step, and give a label. */
#pragma once

#include "base/interner.h"
#include "base/radix.h"

/* Each number that is read is a track: the pile, what a move leaves of it, and any helper such as a quotient.
 * A set of tracks is a mask. */
enum { TRACK_PILE, TRACK_LEFT, MAX_TRACKS = 8 };

/* It starts in state 0, and all of its states can be reached. Its label doesn't change if every number is
 * given more leading zeros. A letter holds a digit of each track, the lowest track in the lowest place. */
typedef struct {
    uint32_t base, letters, count;
    unsigned tracks;
    uint32_t *next;   /* by state, then letter */
    uint32_t *labels; /* a value; or for a condition, 0 or 1 */
} Automaton;

static inline uint32_t automaton_step(const Automaton *automaton, uint32_t state, uint32_t letter) {
    return automaton->next[(size_t)state * automaton->letters + letter];
}

/* `digits` is by track. */
uint32_t automaton_letter(const Automaton *automaton, const uint8_t *digits);

bool automaton_accepts_nothing(const Automaton *automaton);

/* For one that reads the pile alone, from its first digit. */
Status automaton_label_of(Context *context, const Automaton *automaton, mpz_srcptr pile, uint32_t *label);

/* For such a one too: starts an empty list with how many piles below `end` lead to each state. */
Status automaton_count_piles(Context *context, const Automaton *automaton, mpz_srcptr end, Integers *counts);

/* `*copy` starts as NULL, and is the caller's to free, on failure too. */
Status automaton_copy(Context *context, const Automaton *automaton, Automaton **copy);
void automaton_free(Context *context, Automaton *automaton);
