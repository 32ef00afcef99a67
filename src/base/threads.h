/* Threads that help with one piece of the library's work. */
#pragma once

#include <pthread.h>
#include <stddef.h>

/* Starts as many as the system allows, which may be none, and gives their number. They block every signal, so
 * that the caller's handlers run on the caller's threads. */
size_t start_threads(pthread_t *threads, size_t wanted, void *(*run)(void *data), void *data);

void join_threads(const pthread_t *threads, size_t count);
