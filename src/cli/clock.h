/* The clock by which the command times its own work. */
#pragma once

#include <time.h>

/* In seconds, from an arbitrary start. */
static inline double seconds_now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec * 1e-9;
}
