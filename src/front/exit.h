/* The exit statuses of the command, which also tell the kinds of failure apart on the page. */
#pragma once

#include "takeaway.h"

typedef enum { EXIT_ANSWERED, EXIT_REFUTED, EXIT_BAD_INPUT, EXIT_UNDECIDED, EXIT_SYSTEM } Exit;

static inline Exit exit_for(takeaway_status status) {
    return status == TAKEAWAY_BAD_INPUT   ? EXIT_BAD_INPUT
           : status == TAKEAWAY_UNDECIDED ? EXIT_UNDECIDED
                                          : EXIT_SYSTEM;
}

/* Passes on a failure of the library's. */
#define CHECK(call)                             \
    do {                                        \
        const takeaway_status checked = (call); \
        if (checked != TAKEAWAY_OK)             \
            return checked;                     \
    } while (0)
