#include "cli/sweep.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

#include "base/cores.h"
#include "cli/progress.h"
#include "cli/system.h"

/* The main thread wakes on a timer, and not for each task, so that the cores go to the workers. */
enum { RING_SIZE = 2048, NAP_NANOSECONDS = 20000000, NAPS_PER_REPORT = 10, NAPS_BEFORE_COUNTING = 40 };

typedef struct {
    Task task;
    bool is_done;
} QueuedTask;

typedef struct {
    Sweep *sweep;
    takeaway_context *context;
    pthread_t thread;
} Worker;

struct Sweep {
    Job job;
    InputFile file;
    size_t memory, slots;
    unsigned shares; /* the memory and the cores are divided in so many, one for each worker that is wanted */

    /* The main thread's. */
    Worker *workers;
    unsigned worker_count;
    takeaway_context *own_context; /* if there are no workers */
    uint64_t given, ready, naps, total;
    double deadline; /* by seconds_now(), for the next task */

    pthread_mutex_t issuing; /* guards the six below; may be held while input is awaited */
    takeaway_context *family_context;
    takeaway_family *family;
    takeaway_status family_status; /* once it isn't OK, there is no next point */
    Source source;
    Buffer rule;
    Place place;

    pthread_mutex_t lock; /* guards the rest */
    pthread_cond_t has_room, has_results, has_shares;
    QueuedTask *ring;
    uint64_t issued, collected;
    unsigned free_shares;
    uint64_t asked, served; /* requests for shares are served in order, so that a large one gets its turn */
    bool is_exhausted;
    atomic_bool is_stopped;
};

static void do_task(const Job *job, takeaway_context *context, Task *task) {
    takeaway_game *game = NULL;
    takeaway_report_free(task->report);
    task->report = NULL;
    task->output.length = task->remark.length = task->cause.length = 0;
    takeaway_status status = point_bind(&task->point, context);
    if (status == TAKEAWAY_OK)
        status = takeaway_game_new(context, buffer_text(&task->rule), convention_of(job->arguments), &game);
    if (status == TAKEAWAY_OK && job->piles)
        status = takeaway_game_set_piles(game, job->piles);
    if (status == TAKEAWAY_OK)
        status = job->work(job, game, task);
    if (status == TAKEAWAY_UNDECIDED && job->give_up) {
        job->give_up(job->arguments, takeaway_error(context, NULL), task);
    } else if (status != TAKEAWAY_OK) {
        task->status = status;
        task->is_in_claim = game && claim_of(job->arguments);
        takeaway_error(context, &task->offset);
        put_error(&task->cause, context);
        if (task->offset == SIZE_MAX)
            put_point(&task->cause, &task->point);
    }
    takeaway_game_free(game);
}

static Task *checked(const Sweep *sweep, Task *task) {
    if (!task->cause.length)
        return task;
    const char *const cause = buffer_text(&task->cause);
    if (task->place.line) {
        Fault fault = {exit_for(task->status),
                       {task->place.line, task->place.column + (task->offset == SIZE_MAX ? 0 : task->offset)},
                       .cause = ""};
        gmp_snprintf(fault.cause, sizeof fault.cause, "%s", cause);
        fail_in_file(&sweep->file, &fault);
    }
    if (task->status == TAKEAWAY_BAD_INPUT && task->offset != SIZE_MAX)
        fail_in_argument(task->is_in_claim ? "CLAIM" : "RULE",
                         task->is_in_claim ? claim_of(sweep->job.arguments) : task->rule.bytes, task->offset,
                         cause);
    fail_with(task->status, cause);
}

/* Steps to the next point, and at their end to the next rule. */
static bool advance(Sweep *sweep) {
    for (bool is_found = false;;) {
        if (sweep->rule.bytes)
            sweep->family_status = takeaway_family_next(sweep->family, &is_found);
        if (sweep->family_status != TAKEAWAY_OK)
            return false;
        if (is_found || sweep->job.arguments->operand_count ||
            !source_read_line(&sweep->source, &sweep->rule, &sweep->place))
            return is_found;
    }
}

static void fill_task(const Sweep *sweep, Task *task) {
    task->rule.length = 0;
    put_bytes(&task->rule, sweep->rule.bytes, sweep->rule.length);
    task->place = sweep->place;
    point_read(&task->point, sweep->family);
}

static QueuedTask *issue(Sweep *sweep) {
    pthread_mutex_lock(&sweep->issuing);
    const bool has_next = !sweep->is_exhausted && !sweep->is_stopped && advance(sweep);
    pthread_mutex_lock(&sweep->lock);
    while (has_next && sweep->issued - sweep->collected == RING_SIZE && !sweep->is_stopped)
        pthread_cond_wait(&sweep->has_room, &sweep->lock);
    sweep->is_exhausted = !has_next || sweep->is_stopped;
    QueuedTask *const slot = sweep->is_exhausted ? NULL : &sweep->ring[sweep->issued++ % RING_SIZE];
    if (sweep->is_exhausted || sweep->issued - sweep->collected == RING_SIZE / 2)
        pthread_cond_signal(&sweep->has_results);
    pthread_mutex_unlock(&sweep->lock);
    if (slot)
        fill_task(sweep, &slot->task);
    pthread_mutex_unlock(&sweep->issuing);
    return slot;
}

static bool keeps_going(void *sweep, uint64_t done, uint64_t total) {
    (void)done, (void)total;
    return !((const Sweep *)sweep)->is_stopped;
}

/* Waits until so many are free. The caller holds none. */
static void take_shares(Sweep *sweep, unsigned count) {
    pthread_mutex_lock(&sweep->lock);
    const uint64_t turn = sweep->asked++;
    while (sweep->served != turn || sweep->free_shares < count)
        pthread_cond_wait(&sweep->has_shares, &sweep->lock);
    sweep->free_shares -= count;
    sweep->served++;
    pthread_cond_broadcast(&sweep->has_shares);
    pthread_mutex_unlock(&sweep->lock);
}

/* A task that its share of the memory held back is done again with twice as much, and in the end with all. So
 * it proves what it would alone. */
static void do_task_in_shares(Sweep *sweep, takeaway_context *context, QueuedTask *slot) {
    const unsigned all = sweep->shares;
    bool is_done = false;
    for (unsigned taken = 1; !is_done; taken = 2 * taken < all ? 2 * taken : all) {
        take_shares(sweep, taken);
        takeaway_set_max_memory(context, taken == all ? sweep->memory : sweep->memory / all * taken);
        takeaway_set_threads(context, taken);
        do_task(&sweep->job, context, &slot->task);
        is_done = taken == all || !takeaway_lacked_memory(context) || sweep->is_stopped;
        pthread_mutex_lock(&sweep->lock);
        slot->is_done = is_done;
        sweep->free_shares += taken;
        pthread_cond_broadcast(&sweep->has_shares);
        pthread_mutex_unlock(&sweep->lock);
    }
}

static void *work(void *data) {
    const Worker *const worker = data;
    for (QueuedTask *slot; (slot = issue(worker->sweep));)
        do_task_in_shares(worker->sweep, worker->context, slot);
    return NULL;
}

/* Frees the slots that were given out, naps, and notes which are ready. False once there will be no more. */
static bool await_results(Sweep *sweep) {
    pthread_mutex_lock(&sweep->lock);
    while (sweep->collected < sweep->given)
        sweep->ring[sweep->collected++ % RING_SIZE].is_done = false;
    pthread_cond_broadcast(&sweep->has_room);
    const bool is_over = sweep->is_exhausted && sweep->given == sweep->issued;
    if (!is_over) {
        struct timespec until;
        clock_gettime(CLOCK_REALTIME, &until);
        until.tv_nsec += NAP_NANOSECONDS;
        until = (struct timespec){until.tv_sec + until.tv_nsec / 1000000000, until.tv_nsec % 1000000000};
        pthread_cond_timedwait(&sweep->has_results, &sweep->lock, &until);
    }
    while (sweep->ready < sweep->issued && sweep->ring[sweep->ready % RING_SIZE].is_done)
        sweep->ready++;
    pthread_mutex_unlock(&sweep->lock);
    return !is_over;
}

/* Counting serves only the progress line, and holds up the output. 0 is an unknown number. */
static uint64_t total_for_progress(const Arguments *arguments) {
    takeaway_context *const context = plain_context();
    takeaway_family *const family = open_family(arguments, context);
    BIG_NUMBER(count);
    check_memory(takeaway_family_count(family, count));
    takeaway_family_free(family);
    takeaway_context_free(context);
    return mpz_fits_slong_p(count) ? mpz_get_ui(count) : 0;
}

/* Like a task's failure, that of a range or of the input comes in its turn. */
static Task *end_of_tasks(const Sweep *sweep) {
    check(sweep->family_status, sweep->family_context, "--for", NULL);
    if (sweep->source.fault.exit != EXIT_ANSWERED)
        fail_in_file(&sweep->file, &sweep->source.fault);
    return NULL;
}

static Task *next_from_workers(Sweep *sweep) {
    const Arguments *const arguments = sweep->job.arguments;
    while (sweep->given == sweep->ready) {
        output_flush();
        if (seconds_now() > sweep->deadline)
            return NULL;
        if (++sweep->naps == NAPS_BEFORE_COUNTING && arguments->operand_count)
            sweep->total = total_for_progress(arguments);
        if (sweep->naps % NAPS_PER_REPORT == 0 && !isatty(sweep->file.descriptor))
            progress_report("rules", sweep->given, sweep->total);
        if (!await_results(sweep))
            return end_of_tasks(sweep);
    }
    return checked(sweep, &sweep->ring[sweep->given++ % RING_SIZE].task);
}

static bool report_until_deadline(void *sweep, uint64_t done, uint64_t total) {
    return progress_report(NULL, done, total) && seconds_now() <= ((const Sweep *)sweep)->deadline;
}

/* Without workers, each rule in turn has all the cores, all the memory, and a progress line of its own. */
static Task *next_in_turn(Sweep *sweep) {
    Task *const task = &sweep->ring[0].task;
    output_flush();
    if (!advance(sweep))
        return end_of_tasks(sweep);
    fill_task(sweep, task);
    do_task(&sweep->job, sweep->own_context, task);
    return seconds_now() > sweep->deadline ? NULL : checked(sweep, task); /* it may have been cut short */
}

Task *sweep_next(Sweep *sweep, double seconds) {
    sweep->deadline = seconds_now() + seconds;
    return sweep->worker_count ? next_from_workers(sweep) : next_in_turn(sweep);
}

/* As many as the system allows, but no more than the cores, or they would only use up each other's timeouts.
 */
static void start_workers(Sweep *sweep) {
    const unsigned allowed = thread_count(sweep->job.arguments);
    sweep->free_shares = sweep->shares = allowed < usable_cores() ? allowed : usable_cores();
    sweep->memory = memory_limit(sweep->job.arguments);
    sweep->workers = resize(NULL, 0, sweep->shares * sizeof *sweep->workers);
    for (; sweep->worker_count < sweep->shares; sweep->worker_count++) {
        Worker *const worker = &sweep->workers[sweep->worker_count];
        *worker = (Worker){.sweep = sweep, .context = open_context(sweep->job.arguments)};
        takeaway_set_progress(worker->context, keeps_going, sweep);
        if (!try_thread(work, worker, STACK_BYTES, &worker->thread)) {
            takeaway_context_free(worker->context);
            break;
        }
    }
}

Sweep *sweep_start(Job job) {
    const Arguments *const arguments = job.arguments;
    const bool is_alone = arguments->operand_count && !arguments->sweep_count;
    Sweep *const sweep = resize(NULL, 0, sizeof *sweep);
    *sweep = (Sweep){job,
                     .file.descriptor = -1,
                     .slots = is_alone ? 1 : RING_SIZE,
                     .own_context = open_context(arguments),
                     .issuing = PTHREAD_MUTEX_INITIALIZER,
                     .family_context = open_context(arguments),
                     .source = {.read = read_file, .data = &sweep->file},
                     .lock = PTHREAD_MUTEX_INITIALIZER,
                     .has_room = PTHREAD_COND_INITIALIZER,
                     .has_results = PTHREAD_COND_INITIALIZER,
                     .has_shares = PTHREAD_COND_INITIALIZER};
    sweep->ring = resize(NULL, 0, sweep->slots * sizeof *sweep->ring);
    takeaway_set_progress(sweep->own_context, report_until_deadline, sweep);
    takeaway_set_progress(sweep->family_context, keeps_going, sweep);
    takeaway_set_max_memory(sweep->family_context, SIZE_MAX); /* the limit is for the rules */
    sweep->family = open_family(arguments, sweep->family_context);
    if (arguments->operand_count)
        put(&sweep->rule, arguments->operands[0]);
    else
        sweep->file = open_input(arguments);
    if (!is_alone)
        start_workers(sweep);
    return sweep;
}

void sweep_stop(Sweep *sweep) {
    pthread_mutex_lock(&sweep->lock);
    sweep->is_stopped = true;
    pthread_cond_broadcast(&sweep->has_room);
    pthread_mutex_unlock(&sweep->lock);
    for (unsigned i = 0; i < sweep->worker_count; i++) {
        pthread_join(sweep->workers[i].thread, NULL);
        takeaway_context_free(sweep->workers[i].context);
    }
    for (size_t i = 0; i < sweep->slots; i++) {
        Task *const task = &sweep->ring[i].task;
        point_free(&task->point);
        takeaway_report_free(task->report);
        buffer_free(&task->rule);
        buffer_free(&task->output);
        buffer_free(&task->remark);
        buffer_free(&task->cause);
    }
    free(sweep->workers);
    free(sweep->ring);
    buffer_free(&sweep->rule);
    source_free(&sweep->source);
    takeaway_family_free(sweep->family);
    takeaway_context_free(sweep->family_context);
    takeaway_context_free(sweep->own_context);
    free(sweep);
}
