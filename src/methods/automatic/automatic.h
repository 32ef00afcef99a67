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

/* From one list of candidates to the next, on one digit. */
typedef struct {
    uint32_t to;
    size_t origins; /* where they start: one for each candidate of `to` */
} Transition;

/* What one scan works out is kept for the next. Starts as (MoveScan){context, automata}. */
typedef struct {
    Context *context;
    ProvedAutomaton automata;
    Interner lists; /* of candidates */
    KeyBuffer next;
    uint32_t *exits; /* by list, then the digits of the pile and of the bound: 1 + a transition, or 0 */
    Transition *transitions;
    uint32_t transition_count;
    KeyBuffer origins; /* the candidate's place in the list before, and the digit that it added */
    Numeral pile, left;
    uint32_t *path; /* the transition for each digit */
} MoveScan;

/* It may be used again. */
void move_scan_clear(MoveScan *scan);

/* Raises `take` to the first move that leaves the value, in one pass over the pile's digits. */
Status scan_for_move(MoveScan *scan, mpz_srcptr pile, uint32_t value, mpz_ptr take, bool *found);

/* For base 10: the classes by which a short pile stands in for a long one. `classes` starts zeroed; its
 * arrays are the caller's to release, on failure too. */
Status build_digit_classes(MoveScan *scan, const Rule *rule, DigitClasses *classes);
