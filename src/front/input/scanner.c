#include "front/input/scanner.h"

void scanner_free(Scanner *scanner) {
    source_free(&scanner->source);
    buffer_free(&scanner->token);
    buffer_free(&scanner->titles);
}

bool scanner_check(Scanner *scanner, takeaway_status status, const takeaway_context *context, Place place) {
    Source *const source = &scanner->source;
    if (status == TAKEAWAY_OK || source->fault.exit != EXIT_ANSWERED)
        return status == TAKEAWAY_OK;
    source_fail(source, exit_for(status), place, "%s", takeaway_error(context, NULL));
    source->fault.remedy = takeaway_error_remedy(context);
    return false;
}
