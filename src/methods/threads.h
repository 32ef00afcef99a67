/* The library's own threads. */
#pragma once

#include <pthread.h>
#include <signal.h>
#include <stdbool.h>

/* It blocks every signal, so that the caller's handlers run on the caller's threads. False if the system
 * refuses, and the work must then go on without it. */
static inline bool start_helper(pthread_t *thread, void *(*run)(void *data), void *data) {
    sigset_t every;
    sigset_t before;
    sigfillset(&every);
    pthread_sigmask(SIG_BLOCK, &every, &before);
    const bool has_started = pthread_create(thread, NULL, run, data) == 0;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return has_started;
}
