#include "cli/signals.h"

#include <time.h>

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
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    const sig_atomic_t tenth = (sig_atomic_t)(time.tv_sec % 100000000 * 10 + time.tv_nsec / 100000000);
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
