#include "cli/sweep.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

#include "base/cores.h"
#include "cli/clock.h"
#include "cli/progress.h"
#include "cli/setup.h"
#include "cli/shares.h"
#include "cli/signals.h"
#include "cli/thread.h"

/* The main thread wakes on a timer, and not for each task, so that the cores go to the workers. */
enum { RING_SIZE = 2048, NAP_NANOSECONDS = 20000000, NAPS_PER_REPORT = 10, NAPS_BEFORE_COUNTING = 40 };

typedef struct {
    Task task;
    bool is_done;
} QueuedTask;

typedef struct {
    const Job *job;
    InputFile file;
    size_t memory;
    Shares shares; /* of the memory and the cores, one for each worker */

    pthread_mutex_t issuing; /* guards the four below; may be held while input is awaited */
    Points points;
    Source source;
    Buffer rule;
    Place place;

    pthread_mutex_t lock; /* guards the rest */
    pthread_cond_t has_room, has_results;
    QueuedTask *ring;
    uint64_t issued, collected;
    bool is_exhausted;
    atomic_bool is_stopped;
} Sweep;

typedef struct {
    Sweep *sweep;
    takeaway_context *context;
    pthread_t thread;
} Worker;

static void do_task(const Job *job, takeaway_context *context, Task *task) {
    takeaway_game *game = NULL;
    task->output.length = task->remark.length = task->cause.length = 0;
    task->argument_name = "RULE";
    task->argument = buffer_text(&task->rule);
    takeaway_status status = point_bind(&task->point, context);
    if (status == TAKEAWAY_OK)
        status = takeaway_game_new(context, task->argument, convention_of(job->arguments), &game);
    if (status == TAKEAWAY_OK)
        status = job->work(job->arguments, job->data, game, task);
    if (status == TAKEAWAY_UNDECIDED && job->give_up) {
        job->give_up(job->arguments, takeaway_error(context, NULL), task);
    } else if (status != TAKEAWAY_OK) {
        task->exit = exit_for(status);
        takeaway_error(context, &task->offset);
        put_error(&task->cause, context);
        if (task->offset == SIZE_MAX)
            put_point(&task->cause, &task->point);
    }
    takeaway_game_free(game);
}

static _Noreturn void fail_with_cause(Exit exit, const char *cause) {
    fail(exit, "%s%s", exit == EXIT_UNDECIDED ? "undecided: " : "", cause);
}

static bool collect_task(const Sweep *sweep, Task *task) {
    if (!task->cause.length)
        return sweep->job->collect(sweep->job->data, task);
    const char *const cause = buffer_text(&task->cause);
    if (task->place.line) {
        Fault fault = {task->exit,
                       {task->place.line, task->place.column + (task->offset == SIZE_MAX ? 0 : task->offset)},
                       .cause = ""};
        gmp_snprintf(fault.cause, sizeof fault.cause, "%s", cause);
        fail_in_file(&sweep->file, &fault);
    }
    if (task->exit == EXIT_BAD_INPUT && task->offset != SIZE_MAX)
        fail_in_argument(task->argument_name, task->argument, task->offset, cause);
    fail_with_cause(task->exit, cause);
}

/* Steps to the next point, and at their end to the next rule. */
static bool advance(Sweep *sweep) {
    while (!sweep->rule.bytes || !points_next(&sweep->points, &sweep->is_stopped))
        if (sweep->job->arguments->operand_count || sweep->points.status != TAKEAWAY_OK ||
            !source_read_line(&sweep->source, &sweep->rule, &sweep->place))
            return false;
    return true;
}

static void fill_task(const Sweep *sweep, Task *task) {
    if (!task->rule.bytes)
        point_init(&task->point, &sweep->points.point);
    task->rule.length = 0;
    put_bytes(&task->rule, sweep->rule.bytes, sweep->rule.length);
    task->place = sweep->place;
    point_copy(&task->point, &sweep->points.point);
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

/* A task that its share of the memory held back is done again with twice as much, and in the end with all. So
 * it proves what it would alone. */
static void do_task_in_shares(Sweep *sweep, takeaway_context *context, Task *task) {
    const unsigned all = sweep->shares.count;
    for (unsigned taken = 1;; taken = 2 * taken < all ? 2 * taken : all) {
        take_shares(&sweep->shares, taken);
        takeaway_set_max_memory(context, taken == all ? sweep->memory : sweep->memory / all * taken);
        takeaway_set_threads(context, taken);
        do_task(sweep->job, context, task);
        give_back_shares(&sweep->shares, taken);
        if (taken == all || !takeaway_lacked_memory(context) || sweep->is_stopped)
            return;
    }
}

static void *work(void *worker) {
    Sweep *const sweep = ((Worker *)worker)->sweep;
    for (QueuedTask *slot; (slot = issue(sweep));) {
        do_task_in_shares(sweep, ((Worker *)worker)->context, &slot->task);
        pthread_mutex_lock(&sweep->lock);
        slot->is_done = true;
        pthread_mutex_unlock(&sweep->lock);
    }
    return NULL;
}

/* Frees the collected slots and naps; gives the end of the ready ones, or UINT64_MAX once all
 * are collected. */
static uint64_t await_results(Sweep *sweep, uint64_t collected) {
    pthread_mutex_lock(&sweep->lock);
    while (sweep->collected < collected)
        sweep->ring[sweep->collected++ % RING_SIZE].is_done = false;
    pthread_cond_broadcast(&sweep->has_room);
    const bool is_over = sweep->is_exhausted && collected == sweep->issued;
    if (!is_over) {
        struct timespec until;
        clock_gettime(CLOCK_REALTIME, &until);
        until.tv_nsec += NAP_NANOSECONDS;
        until = (struct timespec){until.tv_sec + until.tv_nsec / 1000000000, until.tv_nsec % 1000000000};
        pthread_cond_timedwait(&sweep->has_results, &sweep->lock, &until);
    }
    while (collected < sweep->issued && sweep->ring[collected % RING_SIZE].is_done)
        collected++;
    pthread_mutex_unlock(&sweep->lock);
    return is_over ? UINT64_MAX : collected;
}

/* Counting serves only the progress line, and holds up the output. 0 is an unknown number. */
static uint64_t total_for_progress(const Arguments *arguments) {
    static const double most_seconds = 0.1;
    mpz_t count;
    mpz_init(count);
    count_points(arguments, most_seconds, count);
    const uint64_t total = mpz_fits_slong_p(count) ? mpz_get_ui(count) : 0;
    mpz_clear(count);
    return total;
}

static bool is_past_deadline(const Job *job) {
    return job->deadline > 0 && seconds_now() > job->deadline;
}

/* Like a task's failure, a range's comes in its turn: not at all, if the job has ended the sweep. */
static void check_points(Points *points) {
    if (points->status != TAKEAWAY_OK)
        fail_with_cause(exit_for(points->status), buffer_text(&points->cause));
}

static uint64_t collect_all(Sweep *sweep) {
    const Arguments *const arguments = sweep->job->arguments;
    uint64_t collected = 0;
    uint64_t total = 0;
    for (uint64_t naps = 1, ready; (ready = await_results(sweep, collected)) != UINT64_MAX; naps++) {
        while (collected < ready)
            if (!collect_task(sweep, &sweep->ring[collected++ % RING_SIZE].task))
                return collected;
        output_flush();
        if (is_past_deadline(sweep->job))
            return collected;
        if (naps == NAPS_BEFORE_COUNTING && arguments->operand_count)
            total = total_for_progress(arguments);
        if (naps % NAPS_PER_REPORT == 0 && !isatty(sweep->file.descriptor))
            progress_report("rules", collected, total);
    }
    check_points(&sweep->points);
    return collected;
}

static bool report_until_deadline(void *sweep, uint64_t done, uint64_t total) {
    return progress_report(NULL, done, total) && !is_past_deadline(((const Sweep *)sweep)->job);
}

/* Without workers, each rule in turn has all the cores, all the memory, and a progress line of its own. */
static uint64_t run_in_turn(Sweep *sweep) {
    takeaway_context *const context = open_context(sweep->job->arguments);
    takeaway_set_progress(context, report_until_deadline, sweep);
    Task *const task = &sweep->ring[0].task;
    uint64_t collected = 0;
    bool goes_on = true;
    while (goes_on && advance(sweep)) {
        fill_task(sweep, task);
        do_task(sweep->job, context, task);
        goes_on = !is_past_deadline(sweep->job);
        if (!goes_on) /* the task may have been cut short */
            break;
        collected++;
        goes_on = collect_task(sweep, task);
        output_flush();
    }
    if (goes_on)
        check_points(&sweep->points);
    takeaway_context_free(context);
    return collected;
}

/* Gives the number that the system allows. They block interrupts, which the main thread handles, and nothing
 * else: with SIGTTIN blocked, reading the terminal from the background would fail, where it should stop the
 * command until `fg`. */
static unsigned start_workers(Sweep *sweep, Worker *workers, unsigned wanted) {
    const sigset_t mask = block_interrupts();
    unsigned count = 0;
    for (; count < wanted; count++) {
        Worker *const worker = &workers[count];
        *worker = (Worker){.sweep = sweep, .context = open_context(sweep->job->arguments)};
        takeaway_set_progress(worker->context, keeps_going, sweep);
        if (!try_thread(work, worker, STACK_BYTES, &worker->thread)) {
            takeaway_context_free(worker->context);
            break;
        }
    }
    pthread_sigmask(SIG_SETMASK, &mask, NULL);
    return count;
}

/* More workers than cores would only use up each other's timeouts. */
static uint64_t run_threads(Sweep *sweep) {
    const unsigned allowed = thread_count(sweep->job->arguments);
    const unsigned wanted = allowed < usable_cores() ? allowed : usable_cores();
    sweep->memory = memory_limit(sweep->job->arguments);
    sweep->shares = shares_of(wanted);
    Worker *const workers = resize(NULL, 0, wanted * sizeof *workers);
    const unsigned count = start_workers(sweep, workers, wanted);
    const uint64_t collected = count ? collect_all(sweep) : run_in_turn(sweep);
    pthread_mutex_lock(&sweep->lock);
    sweep->is_stopped = true;
    pthread_cond_broadcast(&sweep->has_room);
    pthread_mutex_unlock(&sweep->lock);
    for (unsigned i = 0; i < count; i++) {
        pthread_join(workers[i].thread, NULL);
        takeaway_context_free(workers[i].context);
    }
    free(workers);
    return collected;
}

uint64_t run_job(const Job *job) {
    const Arguments *const arguments = job->arguments;
    const bool is_alone = arguments->operand_count && !arguments->sweep_count;
    const size_t slots = is_alone ? 1 : RING_SIZE;
    Sweep sweep = {job,
                   .file.descriptor = -1,
                   .issuing = PTHREAD_MUTEX_INITIALIZER,
                   .lock = PTHREAD_MUTEX_INITIALIZER,
                   .has_room = PTHREAD_COND_INITIALIZER,
                   .has_results = PTHREAD_COND_INITIALIZER};
    sweep.ring = resize(NULL, 0, slots * sizeof *sweep.ring);
    sweep.source = (Source){.read = read_file, .data = &sweep.file};
    points_open(&sweep.points, arguments);
    if (arguments->operand_count)
        put(&sweep.rule, arguments->operands[0]);
    else
        sweep.file = open_input(arguments);

    const uint64_t collected = is_alone ? run_in_turn(&sweep) : run_threads(&sweep);
    if (sweep.source.fault.exit != EXIT_ANSWERED)
        fail_in_file(&sweep.file, &sweep.source.fault);
    for (size_t i = 0; i < slots; i++) {
        Task *const task = &sweep.ring[i].task;
        point_clear(&task->point);
        buffer_free(&task->rule);
        buffer_free(&task->output);
        buffer_free(&task->remark);
        buffer_free(&task->cause);
    }
    free(sweep.ring);
    buffer_free(&sweep.rule);
    source_free(&sweep.source);
    points_close(&sweep.points);
    return collected;
}
