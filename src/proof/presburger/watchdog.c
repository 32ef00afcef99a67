#include "proof/presburger/watchdog.h"

#include <math.h>
#include <pthread.h>
#include <signal.h>
#include <time.h>

#if defined(__GLIBC__)
#include <malloc.h>
#elif defined(__APPLE__)
#include <malloc/malloc.h>
#endif

#include "base/budget.h"
#include "base/memory.h"

enum { NAP_NANOSECONDS = 10000000, ISL_STACK_BYTES = 8 << 20 };

static const double usual_seconds = 3;

typedef struct {
    Space *space;
    SpaceWork *work;
    void *data;
    Status status;
    pthread_mutex_t lock; /* guards `has_ended` */
    pthread_cond_t changed;
    bool has_ended;
} Watched;

/* Of the whole process, since isl's allocations can't be told from others; 0 where the system doesn't say. */
static double bytes_allocated(void) {
#if defined(__GLIBC__) && (__GLIBC__ > 2 || __GLIBC_MINOR__ >= 33)
    const struct mallinfo2 heap = mallinfo2();
    return (double)(heap.uordblks + heap.hblkhd);
#elif defined(__APPLE__)
    return (double)mstats().bytes_used;
#else
    return 0;
#endif
}

/* Half of the time is kept for the methods that come after. */
static double seconds_allowed(const Clock *clock) {
    return clock->timeout > 0   ? (clock->timeout - clock->spent) / 2
           : clock->timeout < 0 ? usual_seconds
                                : (double)INFINITY;
}

static void *run(void *data) {
    Watched *const watched = data;
    watched->status = watched->work(watched->space, watched->data);
    pthread_mutex_lock(&watched->lock);
    watched->has_ended = true;
    pthread_cond_signal(&watched->changed);
    pthread_mutex_unlock(&watched->lock);
    return NULL;
}

/* The thread blocks every signal, so that they go to the caller's. */
static bool start(Watched *watched, pthread_t *thread) {
    sigset_t every;
    sigset_t before;
    pthread_attr_t attributes;
    sigfillset(&every);
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, ISL_STACK_BYTES);
    pthread_sigmask(SIG_BLOCK, &every, &before);
    const bool has_started = pthread_create(thread, &attributes, run, watched) == 0;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    pthread_attr_destroy(&attributes);
    return has_started;
}

static bool ends_within_a_nap(Watched *watched) {
    struct timespec until;
    clock_gettime(CLOCK_REALTIME, &until);
    until.tv_nsec += NAP_NANOSECONDS;
    until = (struct timespec){until.tv_sec + until.tv_nsec / 1000000000, until.tv_nsec % 1000000000};
    pthread_mutex_lock(&watched->lock);
    if (!watched->has_ended)
        pthread_cond_timedwait(&watched->changed, &watched->lock, &until);
    const bool has_ended = watched->has_ended;
    pthread_mutex_unlock(&watched->lock);
    return has_ended;
}

/* Gives OK if the work ended by itself. `bytes_before` is what the process held, but for isl. */
static Status watch(Watched *watched, Context *limits, double bytes_before) {
    const double deadline = limits->clock.spent + seconds_allowed(&limits->clock);
    while (!ends_within_a_nap(watched)) {
        TRY(budget_check(limits, 0, END_UNCOUNTED));
        if (bytes_allocated() - bytes_before > (double)memory_left(limits))
            return over_memory_limit(limits);
        if (limits->clock.spent > deadline)
            return with_remedy(limits, TAKEAWAY_RAISE_TIMEOUT,
                               UNDECIDED(limits, "its arithmetic needs more than its share of the timeout"));
    }
    return OK;
}

/* The work has the context to itself, so the limits are watched in a copy. */
Status run_watched(Space *space, SpaceWork *work, void *data) {
    Context *const context = space->claim->context;
    TRY(budget_check(context, 0, END_UNCOUNTED));
    Context limits = *context;
    Watched watched = {space, work, data, .lock = PTHREAD_MUTEX_INITIALIZER,
                       .changed = PTHREAD_COND_INITIALIZER};
    const double bytes_before = bytes_allocated() - space->bytes;
    pthread_t thread;
    context->clock.progress = NULL;
    const bool has_started = start(&watched, &thread);
    const Status stop = has_started
                            ? watch(&watched, &limits, bytes_before)
                            : UNDECIDED(&limits, "its arithmetic needs a thread, and none can be started");
    if (stop != OK)
        isl_ctx_abort(space->isl);
    if (has_started)
        pthread_join(thread, NULL);
    space->bytes = fmax(0, bytes_allocated() - bytes_before);
    context->clock.progress = limits.clock.progress;
    context->clock.last_report = limits.clock.last_report;
    context->clock.was_stopped = context->clock.was_stopped || limits.clock.was_stopped;
    context->lacked_memory = context->lacked_memory || limits.lacked_memory;
    return stop == OK ? watched.status
                      : with_remedy(context, limits.remedy, UNDECIDED(context, "%s", limits.message));
}
