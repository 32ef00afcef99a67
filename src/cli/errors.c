#include "cli/errors.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "cli/queue.h"
#include "cli/terminal.h"

enum { SHOWN_BEFORE = 50, SHOWN_AFTER = 24 };

static void write_message(const char *format, va_list arguments) {
    char message[2048];
    gmp_vsnprintf(message, sizeof message, format, arguments);
    for (char *c = message; *c; c++) /* the message may quote the user's text */
        if ((unsigned char)*c < ' ' && *c != '\n')
            *c = ' ';
    clear_status_line();
    (void)fprintf(stderr, "takeaway: %s\n", message);
}

void output_note(const char *format, ...) {
    output_flush();
    va_list arguments;
    va_start(arguments, format);
    write_message(format, arguments);
    va_end(arguments);
}

void finish(Exit code) {
    output_end();
    if (close(STDOUT_FILENO) != 0 && errno != EBADF && errno != EINTR)
        fail(EXIT_SYSTEM, "can't write the output: %s", strerror(errno));
    exit((int)code);
}

void fail(Exit code, const char *format, ...) {
    output_end();
    va_list arguments;
    va_start(arguments, format);
    write_message(format, arguments);
    va_end(arguments);
    _exit((int)code); /* other threads may be running */
}

void fail_in_argument(const char *name, const char *text, size_t offset, const char *cause) {
    if (offset > strlen(text))
        fail(EXIT_BAD_INPUT, "%s: %s", name, cause);
    const size_t start = offset > SHOWN_BEFORE ? offset - SHOWN_BEFORE : 0;
    const size_t end = offset + strnlen(text + offset, SHOWN_AFTER);
    Buffer shown = {0};
    int column = start ? 3 : 0;
    put(&shown, start ? "..." : "");
    for (size_t i = start; i < end; i++) {
        put_bytes(&shown, text[i] == '\n' ? " " : text + i, 1);
        column += i < offset && (text[i] & 0xC0) != 0x80;
    }
    fail(EXIT_BAD_INPUT, "%s: %s\n  %s%s\n  %*s^", name, cause, buffer_text(&shown), text[end] ? "..." : "",
         column, "");
}

void check(takeaway_status status, const takeaway_context *context, const char *name, const char *text) {
    if (status == TAKEAWAY_OK)
        return;
    size_t offset;
    const char *const message = takeaway_error(context, &offset);
    if (status == TAKEAWAY_BAD_INPUT && text && offset != SIZE_MAX)
        fail_in_argument(name, text, offset, message);
    if (status == TAKEAWAY_BAD_INPUT && name)
        fail(EXIT_BAD_INPUT, "%s: %s", name, message);
    fail(exit_for(status), "%s%s", status == TAKEAWAY_UNDECIDED ? "undecided: " : "", message);
}
