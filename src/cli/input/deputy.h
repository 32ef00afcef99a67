/* A second game with the same rule, for a thread that answers cases beside the others. It only saves time, so
 * it gives up for good at the first case that fails or needs much memory, and where it proves slow. The
 * command's own game then has the last word, and holds the only large table. */
#pragma once

#include "cli/input/batch.h"
#include "cli/input/slices.h"

/* Starts zeroed. */
typedef struct {
    Answerer answerer;
    Batch batch;
    mpz_t fields[MOST_FIELDS];
    takeaway_context *context; /* NULL until it is open */
    unsigned reports;          /* of progress, in the slice in hand */
    bool has_given_up;
} Deputy;

/* Whether the options and the layout allow deputies. */
bool deputies_can_answer(const Answerer *original);

/* Answers as many of the slice's whole cases as it can. Of the original it reads only what doesn't change
 * from case to case. `pace` is the seconds that the original took for a number. */
void deputy_answer(Deputy *deputy, const Batch *original, double pace, Slice *slice);

/* It opens again when it is needed, with the original's values as they then are. */
void deputy_close(Deputy *deputy);
