#include "cli/output.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

enum { QUEUE_SIZE = 1 << 16, SHOWN_BEFORE = 50, SHOWN_AFTER = 24, PATIENT_TENTHS = 5 };

/* A signal handler reads these. The queue holds whole answers only. */
static char queue[QUEUE_SIZE];
static volatile sig_atomic_t queued, writing, pending_signal, line_is_open, status_is_shown;

static void write_all(int file, const char *bytes, size_t count) {
    for (ssize_t written;
         count && ((written = write(file, bytes, count)) > 0 || (written < 0 && errno == EINTR));) {
        bytes += written > 0 ? written : 0;
        count -= written > 0 ? (size_t)written : 0;
    }
}

static void clear_status(void) {
    if (status_is_shown)
        write_all(STDERR_FILENO, "\r\033[K", 4);
    status_is_shown = 0;
}

static void die_now(int signal_number) {
    (void)signal(signal_number, SIG_DFL);
    (void)raise(signal_number);
}

static void die_of(int signal_number) {
    if (line_is_open)
        write_all(STDOUT_FILENO, "\n", 1);
    die_now(signal_number);
}

/* A supervisor such as timeout(1) sends its signal twice in a row. Only a later one gives up on a stalled
 * line. */
static void interrupt(int signal_number) {
    static volatile sig_atomic_t first_tenth;
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    const sig_atomic_t tenth = (sig_atomic_t)(time.tv_sec % 100000000 * 10 + time.tv_nsec / 100000000);
    if (pending_signal) {
        if (tenth - first_tenth >= PATIENT_TENTHS)
            die_now(signal_number);
        return;
    }
    first_tenth = tenth;
    pending_signal = signal_number;
    if (writing)
        return; /* the write stops at the end of its line */
    clear_status();
    write_all(STDOUT_FILENO, queue, (size_t)queued);
    die_of(signal_number);
}

static void write_out(const char *bytes, size_t count) {
    clear_status();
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
        die_of(pending_signal);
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

void output_show_status(const char *text) {
    if (line_is_open && isatty(STDOUT_FILENO))
        return; /* it would overwrite answers */
    status_is_shown = 1;
    (void)fprintf(stderr, "\r%s\033[K", text);
}

static void end_output(void) {
    flush_with("\n", line_is_open ? 1 : 0);
}

static void write_message(const char *format, va_list arguments) {
    char message[2048];
    gmp_vsnprintf(message, sizeof message, format, arguments);
    for (char *c = message; *c; c++) /* the message may quote the user's text */
        if ((unsigned char)*c < ' ' && *c != '\n')
            *c = ' ';
    clear_status();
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
    end_output();
    if (close(STDOUT_FILENO) != 0 && errno != EBADF && errno != EINTR)
        fail(EXIT_SYSTEM, "can't write the output: %s", strerror(errno));
    exit((int)code);
}

void fail(Exit code, const char *format, ...) {
    end_output();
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

static _Thread_local bool is_main_thread;

static void *checked(void *block) {
    if (block)
        return block;
    if (is_main_thread)
        end_output();
    write_all(STDERR_FILENO, "takeaway: out of memory\n", strlen("takeaway: out of memory\n"));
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
    (void)signal(SIGPIPE, SIG_DFL);
    (void)signal(SIGXFSZ, SIG_IGN); /* so that a file's size limit is a failed write */
    static const int signals[] = {SIGINT, SIGTERM};
    for (size_t i = 0; i < sizeof signals / sizeof *signals; i++) {
        struct sigaction action;
        if (sigaction(signals[i], NULL, &action) == 0 && action.sa_handler != SIG_IGN)
            sigaction(signals[i], &(struct sigaction){.sa_handler = interrupt, .sa_flags = SA_NODEFER}, NULL);
    }
}
