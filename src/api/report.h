/* Reports, as the library sees them. */
#pragma once

#include "api/game.h"

struct takeaway_report {
    Context *context;
    Text fields[TAKEAWAY_REASON + 1];
};

Status report_new(Context *context, takeaway_report **report);

/* Passes on `status` or a failure to write a field; on either, it frees the report. */
Status report_finish(Status status, takeaway_report **report);

/* A winning move for each remainder, as lines that start with spaces; nothing if the table would be long. */
Status write_move_table(PileStrategy *strategy, Text *text);

/* A formula from a strategy, as a claim. Nothing for an empty one. */
void write_claim(Text *claim, Sense sense, const Text *formula);
