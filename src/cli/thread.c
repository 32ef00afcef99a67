#include "cli/thread.h"

bool try_thread(void *(*run)(void *data), void *data, size_t stack_bytes, pthread_t *thread) {
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, stack_bytes);
    const bool has_started = pthread_create(thread, &attributes, run, data) == 0;
    pthread_attr_destroy(&attributes);
    return has_started;
}
