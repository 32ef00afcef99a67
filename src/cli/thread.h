/* Threads whose stack doesn't depend on `ulimit -s`. */
#pragma once

#include <pthread.h>

/* The deepest rule needs 640 KiB, and several times that under a sanitizer. */
enum { STACK_BYTES = 4 << 20 };

/* Fails the command if the system refuses. */
pthread_t start_thread(void *(*run)(void *data), void *data);
