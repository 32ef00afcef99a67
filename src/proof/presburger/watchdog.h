/* isl calls nothing back, and some of its operations are slow. So a thread tells it when its time is up. */
#pragma once

#include <isl/ctx.h>
#include <pthread.h>

#include "base/context.h"

typedef struct {
    isl_ctx *isl;
    struct timespec deadline;
    pthread_mutex_t lock;
    pthread_cond_t has_ended;
    bool is_ended;
    pthread_t thread;
} Watchdog;

/* The time is a few seconds, or a share of the timeout. After a success, it must be stopped. */
Status watchdog_start(Watchdog *watchdog, Context *context, isl_ctx *isl);
void watchdog_stop(Watchdog *watchdog);
