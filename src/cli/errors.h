/* Messages on standard error, and the ways in which the command ends. For the main thread alone. */
#pragma once

#include "cli/output.h"
#include "front/exit.h"

/* The words to add to an error of the library's, which name the option for its remedy; "" if there is none.
 */
const char *way_out(takeaway_remedy remedy);

/* The library's last error, and its way out. */
void put_error(Buffer *buffer, const takeaway_context *context);

/* Writes "takeaway: " and a line to standard error, after the output so far. The format is gmp_printf's. */
void output_note(const char *format, ...);

/* Each ends an unfinished line of output first. */
_Noreturn void finish(Exit code);
_Noreturn void fail(Exit code, const char *format, ...);

/* Bad input in an argument, shown with a caret unless `offset` is SIZE_MAX. */
_Noreturn void fail_in_argument(const char *name, const char *text, size_t offset, const char *cause);

/* What goes before the cause of a failure. */
static inline const char *cause_prefix(Exit exit) {
    return exit == EXIT_UNDECIDED ? "undecided: " : "";
}

/* For a status that isn't OK. */
_Noreturn void fail_with(takeaway_status status, const char *cause);

/* For a caller that can go on after any other failure: fails if memory ran out, and else gives the status. */
takeaway_status check_memory(takeaway_status status);

/* Unless the status is OK, fails with the library's message. `text` is the argument that it read, or NULL. */
void check(takeaway_status status, const takeaway_context *context, const char *name, const char *text);

/* The same, where no argument is at fault. */
static inline void require(takeaway_status status, const takeaway_context *context) {
    check(status, context, NULL, NULL);
}
