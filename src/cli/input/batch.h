/* From the words of plain cases to their answers, on one thread. */
#pragma once

#include "cli/input/memo.h"
#include "cli/input/shortcuts.h"

/* Set the first four members, and keep the next current; zero the rest. */
typedef struct {
    Answerer *answerer;
    Shortcuts shortcuts;
    size_t most_held;    /* it pauses before it solves a case, if it has more text than this */
    size_t most_answers; /* that its memo keeps */

    bool has_common_cycle; /* the words of the run in hand are stand-ins under it */
    Memo memo;
    Buffer digits;        /* scratch */
    uint64_t case_number; /* of the next; the caller keeps it current between runs */
    bool is_in_case;      /* the position has the piles of a case that hasn't ended */
    bool has_stand_ins;   /* the case in hand has, by its parameters' cycle */
    uint64_t
        solved; /* the numbers of the cases that it had to solve, but for those that are sure to repeat */
    takeaway_status status; /* of the case that it stopped at */
    bool failed_to_answer;  /* and not just to read it */
} Batch;

void batch_free(Batch *batch);

/* Takes the run's numbers from `at` to `end`, and appends the answers to the cases that end there. It gives
 * where it got to, which is earlier after a pause or a failure. A failed case is dropped. */
size_t batch_answer(Batch *batch, const PlainRun *run, size_t at, size_t end);

/* Drops a case that hasn't ended. */
void batch_drop_case(Batch *batch);
