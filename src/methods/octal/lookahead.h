/* Tries large parts against totals that the table has yet to reach. A part of at least LOOKAHEAD leaves a
 * pile that is known long before, so a second thread can do that work. Jobs are done by whichever thread is
 * free. */
#pragma once

#include "methods/octal/kernels.h"

enum { JOB_TOTALS = 256, OPEN_JOBS = 4, LOOKAHEAD = OPEN_JOBS * JOB_TOTALS };

/* The caller leaves all that it points to unchanged, until it has waited for the job or ended the lookahead.
 */
typedef struct {
    const uint16_t *larger; /* for the first total */
    WordRange ranges[HALVES];
    SplitParts parts[HALVES]; /* for each range */
    bool portable;
} SplitJob;

typedef struct Lookahead Lookahead;

/* It starts a thread, if the context allows. */
Status lookahead_begin(Context *context, Lookahead **lookahead);
void lookahead_end(Context *context, Lookahead **lookahead);

/* At most OPEN_JOBS may be posted and not yet waited for. It spoils what the last wait gave. */
void lookahead_post(Lookahead *self, SplitJob job);

/* Gives the earliest job not yet waited for, with a BatchSets for each batch of its totals. */
const SplitJob *lookahead_wait(Lookahead *self, const BatchSets **sets);
