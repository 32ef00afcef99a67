/* Finite automata that read the digits of several numbers in step, and give a label. */
#pragma once

#include "base/bits.h"
#include "base/interner.h"
#include "base/radix.h"
#include "rule/relation.h"

/* Each number that is read is a track: a place of the position, what a move leaves there, or a helper such as
 * a quotient. The first two kinds are numbered as a relation's variables. A set of tracks is a mask. */
enum {
    TRACK_PILE,
    TRACK_LEFT,
    FIRST_HELPER_TRACK = FIRST_BOUND_VARIABLE,
    MAX_TRACKS = FIRST_HELPER_TRACK + 8
};

/* Of some places, which have a bit each. Twice that is the tracks of what is left there. */
static inline unsigned tracks_of_places(uint64_t places) {
    unsigned tracks = 0;
    for (; places; places &= places - 1)
        tracks |= 1U << place_variable(lowest_bit(places));
    return tracks;
}

/* It starts in state 0, and all of its states can be reached. Its label doesn't change if every number is
 * given more leading zeros. A letter holds a digit of each track, the lowest track in the lowest place. */
typedef struct {
    Numeration numeration;
    uint32_t letters, count;
    unsigned tracks;
    uint32_t *next;   /* by state, then letter */
    uint32_t *labels; /* a value; or for a condition, 0 or 1 */
} Automaton;

static inline uint32_t automaton_step(const Automaton *automaton, uint32_t state, uint32_t letter) {
    return automaton->next[(size_t)state * automaton->letters + letter];
}

/* `digits` is by track. */
static inline uint32_t automaton_letter(const Automaton *automaton, const uint8_t *digits) {
    uint32_t letter = 0;
    for (unsigned rest = automaton->tracks, weight = 1; rest;
         rest &= rest - 1, weight *= automaton->numeration.digits)
        letter += weight * digits[lowest_bit(rest)];
    return letter;
}

/* What a digit of 1 on the track adds to a letter; 0 if the track isn't read. */
uint32_t track_weight(const Automaton *automaton, unsigned track);

/* Steps the digits on some tracks to those of the next letter. After the last it gives false, and they are 0.
 */
static inline bool next_digits(Numeration numeration, unsigned tracks, uint8_t *digits) {
    for (; tracks && digits[lowest_bit(tracks)] + 1U == numeration.digits; tracks &= tracks - 1)
        digits[lowest_bit(tracks)] = 0;
    if (tracks)
        digits[lowest_bit(tracks)]++;
    return tracks != 0;
}

bool automaton_accepts_nothing(const Automaton *automaton);
uint32_t greatest_label(const Automaton *automaton);

/* The least label above `after`, or -1. */
int64_t next_label(const Automaton *automaton, int64_t after);

/* A state that has the label 0 and is never left; else UINT32_MAX. */
uint32_t stuck_state(const Automaton *automaton);

/* For one that reads these places, and no others, from their first digits. */
Status automaton_label_of(Context *context, const Automaton *automaton, const Integers *places,
                          uint32_t *label);

/* `*copy` starts as NULL, and is the caller's to free, on failure too. */
Status automaton_copy(Context *context, const Automaton *automaton, Automaton **copy);
void automaton_free(Context *context, Automaton *automaton);
