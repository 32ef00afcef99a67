#include "base/budget.h"

#include <time.h>

static const double default_search_seconds = 30;
static const double report_interval = 0.2;

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec * 1e-9;
}

Status budget_check(Context *context, uint64_t done, uint64_t total) {
    Clock *const clock = &context->clock;
    const double reading = now();
    const double elapsed = clock->last_reading > 0 ? reading - clock->last_reading : 0;
    if (clock->last_report <= 0)
        clock->last_report = reading;
    clock->steps = 0;
    clock->last_reading = reading;
    clock->spent += elapsed;
    if (total == NO_KNOWN_END)
        clock->spent_searching += elapsed;

    if (clock->progress && reading - clock->last_report >= report_interval) {
        clock->last_report = reading;
        if (!clock->progress(clock->progress_data, done, total == END_UNCOUNTED ? 0 : total))
            return UNDECIDED(context, "stopped on request");
    }
    if (clock->timeout > 0 && clock->spent > clock->timeout)
        return UNDECIDED(context, "the timeout of %g s ran out (try a longer one)", clock->timeout);
    if (clock->timeout < 0 && total == NO_KNOWN_END && clock->spent_searching > default_search_seconds)
        return UNDECIDED(context, "the timeout of %g s ran out (try a longer one)", default_search_seconds);
    return OK;
}
