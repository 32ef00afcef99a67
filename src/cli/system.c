#include "cli/system.h"

#include <errno.h>
#include <stdint.h>
#include <time.h>
#include <unistd.h>

enum { INTERRUPT_COUNT = 2, PATIENT_TENTHS = 5 };

static const int interrupts[INTERRUPT_COUNT] = {SIGINT, SIGTERM};
static void (*on_first_interrupt)(int signal_number);

void die_of(int signal_number) {
    (void)signal(signal_number, SIG_DFL);
    (void)raise(signal_number);
}

/* A supervisor such as timeout(1) sends its signal twice in a row. Only a later one gives up on a stalled
 * line. */
static void interrupt(int signal_number) {
    static volatile sig_atomic_t first_tenth = -1;
    const sig_atomic_t tenth = (sig_atomic_t)((uint64_t)(10 * seconds_now()) % 1000000000);
    if (first_tenth < 0) {
        first_tenth = tenth;
        on_first_interrupt(signal_number);
    } else if (tenth - first_tenth >= PATIENT_TENTHS) {
        die_of(signal_number);
    }
}

void install_signal_handlers(void (*on_interrupt)(int signal_number)) {
    on_first_interrupt = on_interrupt;
    (void)signal(SIGPIPE, SIG_DFL);
    (void)signal(SIGXFSZ, SIG_IGN); /* so that a file's size limit is a failed write */
    const struct sigaction handled = {.sa_handler = interrupt, .sa_flags = SA_NODEFER};
    for (size_t i = 0; i < INTERRUPT_COUNT; i++) {
        struct sigaction inherited;
        if (sigaction(interrupts[i], NULL, &inherited) == 0 && inherited.sa_handler != SIG_IGN)
            sigaction(interrupts[i], &handled, NULL);
    }
}

sigset_t block_interrupts(void) {
    sigset_t blocked;
    sigset_t before;
    sigemptyset(&blocked);
    for (size_t i = 0; i < INTERRUPT_COUNT; i++)
        sigaddset(&blocked, interrupts[i]);
    pthread_sigmask(SIG_BLOCK, &blocked, &before);
    return before;
}

bool try_thread(void *(*run)(void *data), void *data, size_t stack_bytes, pthread_t *thread) {
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, stack_bytes);
    const sigset_t mask = block_interrupts();
    const bool has_started = pthread_create(thread, &attributes, run, data) == 0;
    pthread_sigmask(SIG_SETMASK, &mask, NULL);
    pthread_attr_destroy(&attributes);
    return has_started;
}

static double read_clock(clockid_t clock) {
    struct timespec time;
    clock_gettime(clock, &time);
    return (double)time.tv_sec + (double)time.tv_nsec * 1e-9;
}

double seconds_now(void) {
    return read_clock(CLOCK_MONOTONIC);
}

double thread_seconds(void) {
    return read_clock(CLOCK_THREAD_CPUTIME_ID);
}

bool write_all(int file, const char *bytes, size_t count) {
    for (size_t done = 0; done < count;) {
        const ssize_t written = write(file, bytes + done, count - done);
        if (written < 0 && errno != EINTR)
            return false;
        done += written > 0 ? (size_t)written : 0;
    }
    return true;
}
