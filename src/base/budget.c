#include "base/budget.h"

#include <math.h>

static const double report_interval = 0.2;

/* A batch that spans several calls is charged no more than its steps could take. So a loop of short calls
 * runs out of time, and a caller that waits between them doesn't. */
static const double most_seconds_per_step = 40e-9;

static void charge_batch(Clock *clock, double reading) {
    double elapsed = reading - clock->last_reading;
    if (clock->spans_calls)
        elapsed = fmin(elapsed, (double)clock->steps * most_seconds_per_step);
    if (clock->steps_left != NO_STEP_LIMIT)
        clock->steps_left -= clock->steps < clock->steps_left ? clock->steps : clock->steps_left;
    clock->steps = 0;
    clock->spans_calls = false;
    clock->last_reading = reading;
    clock->spent += elapsed;
    if (clock->total == NO_KNOWN_END)
        clock->spent_searching += elapsed;
}

static Status out_of_time(Context *context, double seconds) {
    return with_remedy(context, TAKEAWAY_RAISE_TIMEOUT,
                       UNDECIDED(context, "the timeout of %g s ran out", seconds));
}

static Status check_time(Context *context, uint64_t done, uint64_t total) {
    Clock *const clock = &context->clock;
    const double reading = clock_now();
    clock->done = done;
    clock->total = total;
    charge_batch(clock, reading);
    if (clock->last_report <= 0)
        clock->last_report = reading;
    if (clock->progress && reading - clock->last_report >= report_interval) {
        if (!clock->progress(clock->progress_data, done, total == END_UNCOUNTED ? 0 : total))
            return UNDECIDED(context, "stopped on request");
        clock->last_report = reading;
    }
    if (clock->timeout > 0 && clock->spent > clock->timeout)
        return out_of_time(context, clock->timeout);
    if (clock->timeout < 0 && total == NO_KNOWN_END && clock->spent_searching > DEFAULT_SEARCH_SECONDS)
        return out_of_time(context, DEFAULT_SEARCH_SECONDS);
    return OK;
}

Status budget_check(Context *context, uint64_t done, uint64_t total) {
    const Status status = check_time(context, done, total);
    context->clock.was_stopped = context->clock.was_stopped || status != OK;
    context->clock.is_due = status != OK || !context->clock.steps_left;
    return status != OK || context->clock.steps_left ? status
                                                     : UNDECIDED(context, "it would take too many steps");
}

Status attempt_end(Context *context, Attempt attempt, Status status, bool *has_succeeded) {
    Clock *const clock = &context->clock;
    clock->steps_left =
        attempt.whole == NO_STEP_LIMIT ? NO_STEP_LIMIT : attempt.whole - (attempt.part - clock->steps_left);
    clock->is_due = clock->is_due && (clock->was_stopped || !clock->steps_left);
    *has_succeeded = status == OK;
    return status == TAKEAWAY_UNDECIDED && !clock->was_stopped && clock->steps_left ? OK : status;
}

Status budget_check_inner(Context *context) {
    Clock *const clock = &context->clock;
    const Status status = clock->spans_calls ? budget_check(context, 0, END_UNCOUNTED)
                                             : budget_check(context, clock->done, clock->total);
    /* Has the outer loop read the clock next, to report its own progress and to see a stop that was ignored.
     */
    clock->steps = STEPS_PER_READING;
    return status;
}
