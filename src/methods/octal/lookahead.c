#include "methods/octal/lookahead.h"

#include "base/memory.h"
#include "base/threads.h"

typedef struct {
    SplitJob job;
    bool is_done;
    BatchSets sets[JOB_TOTALS / BATCH];
} JobSlot;

struct Lookahead {
    pthread_t helper;
    size_t helper_count; /* 0 or 1 */
    uint64_t waited;     /* how many jobs have been waited for */
    pthread_cond_t changed;
    pthread_mutex_t lock; /* guards the next three, and each `is_done` */
    uint64_t posted, begun;
    bool is_ending;
    JobSlot slots[OPEN_JOBS];
};

/* Does the next job, if there is one, and else sleeps until the other thread has acted. The lock is held
 * before and after. */
static void work_or_sleep(Lookahead *self) {
    if (self->begun == self->posted) {
        pthread_cond_wait(&self->changed, &self->lock);
        return;
    }
    JobSlot *const slot = &self->slots[self->begun++ % OPEN_JOBS];
    pthread_mutex_unlock(&self->lock);
    for (size_t batch = 0; batch < COUNT_OF(slot->sets); batch++)
        for (size_t half = 0; half < HALVES; half++) {
            const WordRange range = slot->job.ranges[half];
            BatchSets *const sets = &slot->sets[batch];
            memset(sets->words + range.first, 0, range.count * sizeof *sets->words);
            add_to_batch(sets, range, slot->job.larger - BATCH * batch, slot->job.parts[half],
                         slot->job.portable);
        }
    pthread_mutex_lock(&self->lock);
    slot->is_done = true;
    pthread_cond_signal(&self->changed);
}

static void *help(void *data) {
    Lookahead *const self = data;
    pthread_mutex_lock(&self->lock);
    while (!self->is_ending)
        work_or_sleep(self);
    pthread_mutex_unlock(&self->lock);
    return NULL;
}

Status lookahead_begin(Context *context, Lookahead **lookahead) {
    TRY(ALLOCATE(context, *lookahead, 1));
    Lookahead *const self = *lookahead;
    self->lock = (pthread_mutex_t)PTHREAD_MUTEX_INITIALIZER;
    self->changed = (pthread_cond_t)PTHREAD_COND_INITIALIZER;
    self->helper_count = start_threads(&self->helper, context_threads(context) > 1, help, self);
    return OK;
}

void lookahead_end(Context *context, Lookahead **lookahead) {
    Lookahead *const self = *lookahead;
    if (!self)
        return;
    pthread_mutex_lock(&self->lock);
    self->is_ending = true;
    pthread_cond_signal(&self->changed);
    pthread_mutex_unlock(&self->lock);
    join_threads(&self->helper, self->helper_count);
    pthread_cond_destroy(&self->changed);
    pthread_mutex_destroy(&self->lock);
    release(context, self);
    *lookahead = NULL;
}

void lookahead_post(Lookahead *self, SplitJob job) {
    pthread_mutex_lock(&self->lock);
    assert(self->posted - self->waited < OPEN_JOBS);
    JobSlot *const slot = &self->slots[self->posted++ % OPEN_JOBS];
    slot->job = job;
    slot->is_done = false;
    pthread_mutex_unlock(&self->lock);
    pthread_cond_signal(&self->changed);
}

const SplitJob *lookahead_wait(Lookahead *self, const BatchSets **sets) {
    const JobSlot *const slot = &self->slots[self->waited++ % OPEN_JOBS];
    pthread_mutex_lock(&self->lock);
    assert(self->waited <= self->posted);
    while (!slot->is_done)
        work_or_sleep(self);
    pthread_mutex_unlock(&self->lock);
    *sets = slot->sets;
    return &slot->job;
}
