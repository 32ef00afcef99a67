/* Standard output, in whole answers, and the ways in which the command ends. For the main thread alone. */
#pragma once

#include "emit/buffer.h"

typedef enum { EXIT_ANSWERED, EXIT_REFUTED, EXIT_BAD_INPUT, EXIT_UNDECIDED, EXIT_SYSTEM } Exit;

/* Installs the handlers for Ctrl-C and for a failed allocation. */
void output_start(void);

/* Queues the buffer's text, which an interruption won't cut short, and empties the buffer. */
void output_send(Buffer *buffer);
void output_flush(void);

/* Shows a line on standard error until the next output or message. */
void output_show_status(const char *text);

/* Writes "takeaway: " and a line to standard error, after the output so far. The format is gmp_printf's. */
void output_note(const char *format, ...);

/* Each ends an unfinished line of output first. */
_Noreturn void finish(Exit code);
_Noreturn void fail(Exit code, const char *format, ...);

/* Bad input in an argument, shown with a caret unless `offset` is SIZE_MAX. */
_Noreturn void fail_in_argument(const char *name, const char *text, size_t offset, const char *cause);

/* Unless the status is OK, fails with the library's message. `text` is the argument that it read, or NULL. */
void check(takeaway_status status, const takeaway_context *context, const char *name, const char *text);

static inline Exit exit_for(takeaway_status status) {
    return status == TAKEAWAY_BAD_INPUT   ? EXIT_BAD_INPUT
           : status == TAKEAWAY_UNDECIDED ? EXIT_UNDECIDED
                                          : EXIT_SYSTEM;
}
