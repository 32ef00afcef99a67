#include "cli/thread.h"

#include <sched.h>
#include <unistd.h>

bool try_thread(void *(*run)(void *data), void *data, size_t stack_bytes, pthread_t *thread) {
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, stack_bytes);
    const bool has_started = pthread_create(thread, &attributes, run, data) == 0;
    pthread_attr_destroy(&attributes);
    return has_started;
}

unsigned usable_cores(void) {
#ifdef __linux__
    cpu_set_t allowed;
    const long cores = sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed) : 1;
#else
    const long cores = sysconf(_SC_NPROCESSORS_ONLN);
#endif
    return cores > 1 ? (unsigned)cores : 1;
}
