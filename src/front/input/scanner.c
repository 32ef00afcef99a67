#include "front/input/scanner.h"

void scanner_free(Scanner *scanner) {
    source_free(&scanner->source);
    buffer_free(&scanner->token);
    buffer_free(&scanner->titles);
}

bool scanner_check(Scanner *scanner, takeaway_status status, const takeaway_context *context, Place place) {
    return status == TAKEAWAY_OK ||
           source_fail(&scanner->source, exit_for(status), place, "%s", takeaway_error(context, NULL));
}
