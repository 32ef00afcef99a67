#include "cli/thread.h"

#include "cli/errors.h"

pthread_t start_thread(void *(*run)(void *data), void *data) {
    pthread_t thread;
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    if (pthread_create(&thread, &attributes, run, data) != 0)
        fail(EXIT_SYSTEM, "out of memory or threads: can't start another; try fewer, with --threads");
    pthread_attr_destroy(&attributes);
    return thread;
}
