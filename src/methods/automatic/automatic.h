/* Games whose values a finite automaton reads off the pile's digits. Under 2^k, say, three states that add up
 * the digits mod 3 are enough. */
#pragma once

#include "methods/strategy.h"
#include "proof/automata/induction.h"

/* `game` gives a pile's value, and `moves` accepts a pile beside one that it can move to. Both read from the
 * first digit. */
typedef struct {
    Automaton *game, *moves;
} ProvedAutomaton;

/* Guesses one from a table, and proves it; undecided if none is found. `found` starts zeroed, and is the
 * caller's to free, on failure too. */
Status find_automaton(PileStrategy *self, ProvedAutomaton *found);

/* Sets the pattern's period and values, if the automaton has a short period. */
Status find_period_of(Context *context, const Automaton *game, Pattern *pattern);

/* What one scan works out is kept for the next. Starts as (MoveScan){context, automata}. */
typedef struct {
    Context *context;
    ProvedAutomaton automata;
    Interner lists; /* of candidates */
    KeyBuffer next;
    /* A transition goes from one list to the next on one digit. It is written as the number of the new list,
       and then for each of its candidates: the place in the old list that it came from, and the digit that it
       added. */
    KeyBuffer transitions;
    uint32_t
        *exits; /* by list, then the digits of the pile and of the bound: where the transition starts, or 0 */
    Numeral pile, left;
    uint32_t *path; /* where the transition for each digit starts */
} MoveScan;

/* It may be used again. */
void move_scan_clear(MoveScan *scan);

/* Raises `take` to the first move that leaves the value, in one pass over the pile's digits. */
Status scan_for_move(MoveScan *scan, mpz_srcptr pile, uint32_t value, mpz_ptr take, bool *found);

/* For base 10: the classes by which a short pile stands in for a long one. `classes` starts zeroed; its
 * arrays are the caller's to release, on failure too. */
Status build_digit_classes(MoveScan *scan, const Rule *rule, DigitClasses *classes);
