/* Threads whose stack doesn't depend on `ulimit -s`. */
#pragma once

#include <pthread.h>
#include <stdbool.h>

/* The deepest rule needs 640 KiB, and several times that under a sanitizer. */
enum { STACK_BYTES = 4 << 20 };

/* False if the system refuses. */
bool try_thread(void *(*run)(void *data), void *data, size_t stack_bytes, pthread_t *thread);
