/* The greatest or the least number on one track that an automaton accepts, beside given numbers on its
 * others. That takes one pass over their digits, however many numbers there are to choose from. */
#pragma once

#include "proof/automata/automaton.h"

typedef struct {
    uint32_t transition; /* where it starts, or 0 until it is worked out */
    uint32_t row;        /* of the list that it leads to, among the exits */
} ListExit;

/* What one scan works out is kept for the next. Starts zeroed, but for the first four. */
typedef struct {
    Context *context;
    Automaton *automaton; /* it reads from the first digit; the scan owns it */
    unsigned track;
    bool wants_least;
    uint32_t stuck;
    size_t spare_digits; /* the least may have so many more than any that is given */
    Interner lists;      /* of candidates */
    KeyBuffer next;
    /* A transition goes from one list to the next on one letter. It is written as a spare word,
       and then for each of its candidates: the place in the old list that it came from, and the digit that it
       added. */
    KeyBuffer transitions;
    ListExit *exits; /* by list, then letter */
    uint32_t *path;  /* by digit: the letter, and then where its transition starts */
} MoveScan;

void move_scan_free(MoveScan *scan);

/* The scan's own track holds a bound, which the result may equal but not pass. */
Status scan_for_number(MoveScan *scan, const Numeral *const *by_track, Numeral *result, bool *found);

/* The letters of some numerals, which all end together. */
Status write_letters(Context *context, const Automaton *automaton, const Numeral *const *by_track,
                     size_t length, uint32_t **letters);
