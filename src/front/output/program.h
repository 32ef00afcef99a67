/* A whole program for a judge: a title, the library's function for one pile, and a loop over the input. */
#pragma once

#include "front/output/template.h"

enum { SLOTS_OF_PROGRAM = 1 << SLOT_CASE | 1 << SLOT_TAKE | 1 << SLOT_SPLIT };

typedef struct {
    takeaway_language language;
    const char *rule;
    bool misere, counted, until_zero;
    const Template *win, *lose, *join; /* each has no pieces if its option is absent */
} Submission;

bool submission_needs_move(const Submission *submission);

/* `solver` is the text of takeaway_emit(), in detail if the move is needed. */
void put_program(Buffer *buffer, const Submission *submission, const char *solver);
