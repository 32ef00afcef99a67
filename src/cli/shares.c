#include "cli/shares.h"

void take_shares(Shares *shares, unsigned count) {
    pthread_mutex_lock(&shares->lock);
    const uint64_t turn = shares->asked++;
    while (shares->served != turn || shares->free < count)
        pthread_cond_wait(&shares->changed, &shares->lock);
    shares->free -= count;
    shares->served++;
    pthread_cond_broadcast(&shares->changed);
    pthread_mutex_unlock(&shares->lock);
}

void give_back_shares(Shares *shares, unsigned count) {
    pthread_mutex_lock(&shares->lock);
    shares->free += count;
    pthread_cond_broadcast(&shares->changed);
    pthread_mutex_unlock(&shares->lock);
}
