/* The least move to a value, among any number of moves, in one pass over the pile's digits. */
#pragma once

#include "methods/automatic/guess.h"

typedef struct {
    uint32_t to;
    size_t origins; /* where they start: one for each candidate of `to` */
} Passage;

/* What one search works out is kept for the next. Starts zeroed. */
typedef struct {
    Interner lists; /* of candidates */
    KeyBuffer next;
    uint32_t *exits; /* by list, then the digits of the pile and of the bound: 1 + a passage, or 0 */
    Passage *passages;
    uint32_t passage_count;
    KeyBuffer origins; /* the candidate's place in the list before, and the digit that it added */
    Numeral pile, left;
    uint32_t *path; /* the passage for each digit */
} MoveScan;

void move_scan_free(Context *context, MoveScan *scan);

/* Raises `take` to the first move that leaves the value. */
Status scan_for_move(Context *context, MoveScan *scan, const ProvedAutomaton *automata, mpz_srcptr pile,
                     uint32_t value, mpz_ptr take, bool *found);
