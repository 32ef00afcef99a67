/* One piece of work for each rule and each point of --for, on all cores, with the results in order. */
#pragma once

#include "cli/points.h"

typedef struct {
    Buffer rule;
    Place place; /* of a rule that was read from the input */
    Point point;

    /* The results, which are the work's to set. The sweep frees a report that is left here. */
    Buffer output, remark;
    takeaway_report *report;

    /* For a failure: the argument at fault, if any, the place in it, and the cause. */
    takeaway_status status;
    const char *argument_name, *argument;
    size_t offset;
    Buffer cause;
} Task;

typedef struct {
    const Arguments *arguments;
    const void *data;
    /* On any thread. A status other than OK fails the command, in its turn. */
    takeaway_status (*work)(const Arguments *arguments, const void *data, takeaway_game *game, Task *task);
    /* Optional, in place of `work` for a rule that the limits keep from being read. The sweep goes on. */
    void (*give_up)(const Arguments *arguments, const char *cause, Task *task);
} Job;

typedef struct Sweep Sweep;

/* The rule is the first operand; without one, each line of the input. */
Sweep *sweep_start(Job job);

/* The next task, which lasts until the next call. NULL after the last, or if it takes longer than `seconds`.
 */
Task *sweep_next(Sweep *sweep, double seconds);

void sweep_stop(Sweep *sweep);
