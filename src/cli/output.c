#include "cli/output.h"

#include <errno.h>
#include <poll.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "cli/system.h"
#include "front/exit.h"

#define ERASE_TO_LINE_END "\033[K"

enum { QUEUE_SIZE = 1 << 16 };

/* A signal handler reads these. The queue holds whole answers only. */
static char queue[QUEUE_SIZE];
static volatile sig_atomic_t queued, writing, pending_signal, line_is_open, status_is_shown;

bool takes_escapes(int descriptor) {
    const char *const kind = getenv("TERM");
    return isatty(descriptor) && !(kind && strcmp(kind, "dumb") == 0);
}

void show_status_line(const char *text) {
    if (line_is_open && isatty(STDOUT_FILENO)) /* it would overwrite answers */
        return;
    status_is_shown = 1;
    (void)fprintf(stderr, "\r%s" ERASE_TO_LINE_END, text);
}

void clear_status_line(void) {
    static const char erase[] = "\r" ERASE_TO_LINE_END;
    if (status_is_shown)
        write_all(STDERR_FILENO, erase, sizeof erase - 1);
    status_is_shown = 0;
}

static void end_line_and_die(int signal_number) {
    if (line_is_open)
        write_all(STDOUT_FILENO, "\n", 1);
    die_of(signal_number);
}

/* The command dies of the signal as soon as the output stands at the end of a line. */
static void output_interrupt(int signal_number) {
    pending_signal = signal_number;
    if (writing)
        return; /* the write stops at the end of its line */
    clear_status_line();
    write_all(STDOUT_FILENO, queue, (size_t)queued);
    end_line_and_die(signal_number);
}

static void write_out(const char *bytes, size_t count) {
    clear_status_line();
    for (size_t done = 0; done < count;) {
        if (pending_signal && done && bytes[done - 1] == '\n')
            count = done;
        const char *const line_end = pending_signal ? memchr(bytes + done, '\n', count - done) : NULL;
        if (line_end)
            count = (size_t)(line_end - bytes) + 1;
        const ssize_t written = write(STDOUT_FILENO, bytes + done, count - done);
        if (written < 0 && errno == EAGAIN) {
            poll(&(struct pollfd){STDOUT_FILENO, POLLOUT, 0}, 1, -1);
        } else if (written < 0 && errno != EINTR) {
            (void)fprintf(stderr, "takeaway: can't write the output: %s\n", strerror(errno));
            _exit(EXIT_SYSTEM);
        }
        done += written > 0 ? (size_t)written : 0;
    }
    if (count)
        line_is_open = bytes[count - 1] != '\n';
}

static void flush_with(const char *bytes, size_t count) {
    writing = 1;
    write_out(queue, (size_t)queued);
    queued = 0;
    if (!pending_signal)
        write_out(bytes, count);
    writing = 0;
    if (pending_signal)
        end_line_and_die(pending_signal);
}

void output_flush(void) {
    if (queued)
        flush_with(NULL, 0);
}

void output_send(Buffer *buffer) {
    if (buffer->length > (size_t)(QUEUE_SIZE - queued)) {
        flush_with(buffer->bytes, buffer->length > QUEUE_SIZE ? buffer->length : 0);
        buffer->length = buffer->length > QUEUE_SIZE ? 0 : buffer->length;
    }
    if (!buffer->length)
        return;
    memcpy(queue + queued, buffer->bytes, buffer->length);
    atomic_signal_fence(memory_order_release);
    queued += (sig_atomic_t)buffer->length;
    line_is_open = buffer->bytes[buffer->length - 1] != '\n';
    buffer->length = 0;
}

void output_print(const char *format, ...) {
    BUFFER(text);
    va_list arguments;
    va_start(arguments, format);
    put_arguments(&text, format, arguments);
    va_end(arguments);
    output_send(&text);
}

void output_end(void) {
    flush_with("\n", line_is_open ? 1 : 0);
}

static _Thread_local bool is_main_thread;

static void *checked(void *block) {
    static const char message[] = "takeaway: out of memory\n";
    if (block)
        return block;
    if (is_main_thread)
        output_end();
    write_all(STDERR_FILENO, message, sizeof message - 1);
    _exit(EXIT_SYSTEM);
}

static void *allocate(size_t size) {
    return checked(malloc(size ? size : 1));
}

static void *reallocate(void *block, size_t old_size, size_t new_size) {
    (void)old_size;
    return checked(realloc(block, new_size ? new_size : 1));
}

void output_start(void) {
    is_main_thread = true;
    mp_set_memory_functions(allocate, reallocate, NULL);
    install_signal_handlers(output_interrupt);
}
