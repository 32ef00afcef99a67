/* The progress line, on a terminal that can erase it, once work has passed a second. For the main thread
 * alone. */
#pragma once

#include "takeaway.h"

/* A takeaway_progress. `unit` names what is counted, as text; NULL for piles. It also flushes the output. */
bool progress_report(void *unit, uint64_t done, uint64_t total);

/* The work has paused for the user, so the second starts again. */
void progress_pause(void);
