#include "base/threads.h"

#include <signal.h>

size_t start_threads(pthread_t *threads, size_t wanted, void *(*run)(void *data), void *data) {
    sigset_t every;
    sigset_t before;
    sigfillset(&every);
    pthread_sigmask(SIG_BLOCK, &every, &before);
    size_t count = 0;
    while (count < wanted && pthread_create(&threads[count], NULL, run, data) == 0)
        count++;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return count;
}

void join_threads(const pthread_t *threads, size_t count) {
    for (size_t i = 0; i < count; i++)
        pthread_join(threads[i], NULL);
}
