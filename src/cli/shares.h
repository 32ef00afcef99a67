/* The memory of a sweep, in equal shares that its workers take and give back. */
#pragma once

#include <pthread.h>
#include <stdint.h>

typedef struct {
    pthread_mutex_t lock;
    pthread_cond_t changed;
    unsigned count, free;
    uint64_t asked, served; /* requests are served in order, so that a large one isn't put off for ever */
} Shares;

static inline Shares shares_of(unsigned count) {
    return (Shares){PTHREAD_MUTEX_INITIALIZER, PTHREAD_COND_INITIALIZER, count, count, 0, 0};
}

/* Waits until so many are free. The caller holds none. */
void take_shares(Shares *shares, unsigned count);
void give_back_shares(Shares *shares, unsigned count);
