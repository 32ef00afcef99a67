#include "cli/errors.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "front/output/escape.h"

/* How many characters of an argument are shown on each side of a fault. */
enum { SHOWN_BEFORE = 50, SHOWN_AFTER = 24 };

const char *way_out(takeaway_remedy remedy) {
    switch (remedy) {
    case TAKEAWAY_NO_REMEDY: break;
    case TAKEAWAY_RAISE_TIMEOUT: return " (try a longer --timeout)";
    case TAKEAWAY_RAISE_MAX_MEMORY: return " (try a higher --max-memory)";
    case TAKEAWAY_BIND_LETTER: return " (or bind the letter with --for or --layout)";
    case TAKEAWAY_SET_LAST: return " (or start in mid-game with --last, in solve or play)";
    case TAKEAWAY_SET_PILES: return " (give that with --piles)";
    case TAKEAWAY_ASK_OF_PAIRS: return " (solve, table, count and play take its positions)";
    }
    return "";
}

void put_error(Buffer *buffer, const takeaway_context *context) {
    put(buffer, takeaway_error(context, NULL));
    put(buffer, way_out(takeaway_error_remedy(context)));
}

/* Any message may quote the user's text, so each is made printable here. */
static void write_message(const char *format, va_list arguments) {
    char message[2048];
    gmp_vsnprintf(message, sizeof message, format, arguments);
    BUFFER(line);
    put_printable(&line, message);
    clear_status_line();
    (void)fprintf(stderr, "takeaway: %s\n", buffer_text(&line));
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

/* Steps over `count` characters, or to the end. As in put_printable(), a byte that isn't UTF-8 is one. */
static const char *skip_characters(const char *text, size_t count) {
    for (; count && *text; count--) {
        uint32_t character;
        const size_t length = decode_utf8(text, &character);
        text += length ? length : 1;
    }
    return text;
}

/* Two lines: the text round the byte at `offset`, and a caret under that. */
static void put_excerpt(Buffer *lines, const char *text, size_t offset) {
    size_t before = 0;
    for (const char *at = text; at < text + offset; at = skip_characters(at, 1))
        before++;
    const size_t shown_before = before < SHOWN_BEFORE ? before : SHOWN_BEFORE;
    const char *const start = skip_characters(text, before - shown_before);
    const char *const end = skip_characters(start, shown_before + SHOWN_AFTER);
    const char *const margin = start > text ? "  ..." : "  ";
    put(lines, margin);
    put_printable_bytes(lines, start, (size_t)(end - start));
    put_format(lines, "%s\n%*s^\n", *end ? "..." : "", (int)(strlen(margin) + shown_before), "");
}

void fail_in_argument(const char *name, const char *text, size_t offset, const char *cause) {
    BUFFER(excerpt);
    if (offset <= strlen(text))
        put_excerpt(&excerpt, text, offset);
    const char *const lines = buffer_text(&excerpt);
    output_end();
    output_note("%s: %s", name, cause);
    (void)fputs(lines, stderr);
    _exit(EXIT_BAD_INPUT);
}

takeaway_status check_memory(takeaway_status status) {
    if (status == TAKEAWAY_NO_MEMORY)
        fail(EXIT_SYSTEM, "out of memory");
    return status;
}

void fail_with(takeaway_status status, const char *cause) {
    fail(exit_for(status), "%s%s", cause_prefix(exit_for(status)), cause);
}

void check(takeaway_status status, const takeaway_context *context, const char *name, const char *text) {
    if (status == TAKEAWAY_OK)
        return;
    size_t offset;
    takeaway_error(context, &offset);
    BUFFER(error);
    put_error(&error, context);
    const char *const message = buffer_text(&error);
    if (status == TAKEAWAY_BAD_INPUT && text && offset != SIZE_MAX)
        fail_in_argument(name, text, offset, message);
    if (status == TAKEAWAY_BAD_INPUT && name)
        fail(EXIT_BAD_INPUT, "%s: %s", name, message);
    fail_with(status, message);
}
