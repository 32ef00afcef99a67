#include "proof/presburger/watchdog.h"

#include <math.h>
#include <time.h>

#include "base/budget.h"

static const double usual_seconds = 3, most_seconds = 3600;

/* Half of a long timeout is kept for the methods that come after. */
static double seconds_allowed(const Clock *clock) {
    const double left = clock->timeout - clock->spent;
    return clock->timeout > 0 ? fmin(left, fmax(usual_seconds, fmin(left / 2, most_seconds))) : usual_seconds;
}

static void *watch(void *data) {
    Watchdog *const watchdog = data;
    pthread_mutex_lock(&watchdog->lock);
    int failure = 0;
    while (!watchdog->is_ended && !failure)
        failure = pthread_cond_timedwait(&watchdog->has_ended, &watchdog->lock, &watchdog->deadline);
    if (!watchdog->is_ended)
        isl_ctx_abort(watchdog->isl);
    pthread_mutex_unlock(&watchdog->lock);
    return NULL;
}

Status watchdog_start(Watchdog *watchdog, Context *context, isl_ctx *isl) {
    TRY(budget_check(context, 0, END_UNCOUNTED));
    *watchdog = (Watchdog){isl, .lock = PTHREAD_MUTEX_INITIALIZER, .has_ended = PTHREAD_COND_INITIALIZER};
    clock_gettime(CLOCK_REALTIME, &watchdog->deadline);
    const double seconds = (double)watchdog->deadline.tv_nsec / 1e9 + seconds_allowed(&context->clock);
    watchdog->deadline.tv_sec += (time_t)seconds;
    watchdog->deadline.tv_nsec = (long)(fmod(seconds, 1) * 1e9);
    if (pthread_create(&watchdog->thread, NULL, watch, watchdog) != 0)
        return UNDECIDED(context, "its arithmetic needs a thread to time it, and none can be started");
    return OK;
}

void watchdog_stop(Watchdog *watchdog) {
    pthread_mutex_lock(&watchdog->lock);
    watchdog->is_ended = true;
    pthread_cond_signal(&watchdog->has_ended);
    pthread_mutex_unlock(&watchdog->lock);
    pthread_join(watchdog->thread, NULL);
}
