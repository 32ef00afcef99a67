#include "query/game.h"

takeaway_status takeaway_guess(takeaway_context *context, const takeaway_rows *rows,
                               takeaway_report **report) {
    (void)rows;
    *report = NULL;
    return UNDECIDED(&context->base, "no search yet");
}
