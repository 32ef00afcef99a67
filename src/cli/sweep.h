/* One piece of work for each rule and each point of --for, on all cores, with the results in order. */
#pragma once

#include "cli/input/file.h"
#include "cli/points.h"

typedef struct {
    Buffer rule;
    Place place; /* of a rule that was read from the input */
    Point point;
    Buffer output, remark; /* for standard output, and for the job itself */
    Exit exit;

    /* For bad input or a failure of the system: the argument at fault, if any, the place in it, and the
     * cause. */
    const char *argument_name, *argument;
    size_t offset;
    Buffer cause;
} Task;

typedef struct {
    const Arguments *arguments;
    void *data;

    /* On any thread: sets the task's output and exit. A status other than OK fails the command, in
     * its turn. */
    takeaway_status (*work)(const Arguments *arguments, const void *data, takeaway_game *game, Task *task);

    /* On the main thread, in order. False ends the sweep. */
    bool (*collect)(void *data, Task *task);
    /* Optional, in place of `work` for a rule that the limits keep from being read. The sweep goes on. */
    void (*give_up)(const Arguments *arguments, const char *cause, Task *task);
    double deadline; /* by seconds_now(), at which the sweep ends; 0 for none */
} Job;

/* The rule is the first operand; without one, each line of the input. Gives the number of tasks collected. */
uint64_t run_job(const Job *job);
