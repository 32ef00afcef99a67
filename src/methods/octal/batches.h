/* Gives each total its set from a batch (kernels.h). A part is tried at one of three times:
 *
 * - one of LOOKAHEAD or more, in a job, where there are enough of those;
 * - any other from BATCH up, when the batch starts;
 * - one below BATCH, as soon as the pile that it leaves is known. That pile is then tried as a part. */
#pragma once

#include "methods/octal/lookahead.h"

typedef struct Splitter Splitter;

/* Starts zeroed, which is off. */
typedef struct {
    WordRange ranges[HALVES]; /* the words that it works out */
    uint64_t next, end;       /* the totals that are left of the batch in hand */
    BatchSets sets;
    uint64_t part_cost; /* see batched_part_cost() */

    Lookahead *lookahead;
    uint64_t posted_end; /* of the totals that have been given jobs */
    const SplitJob *job; /* the one in hand, or NULL */
    const BatchSets *job_sets;
} Batches;

/* After each survey. They stay off in a short table, and where the values are too many. */
void batches_prepare(Splitter *splitter);

/* Ends the lookahead, and so its thread. It is called before any array that a job reads is moved or changed,
 * and when the table stops growing. */
void batches_pause(Splitter *splitter);

/* Starts a batch at the total, a multiple of BATCH. The piles before it are known. */
void batches_advance(Splitter *splitter, uint64_t total);
