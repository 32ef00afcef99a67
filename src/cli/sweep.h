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

    /* For a failure: its place, in the claim or else in the rule, and its cause. */
    takeaway_status status;
    bool is_in_claim;
    size_t offset;
    Buffer cause;
    bool has_several_piles;
} Task;

typedef struct Job Job;
struct Job {
    const Arguments *arguments;
    mpz_srcptr upto; /* for verify */
    /* On any thread. A status other than OK fails the command, in its turn. */
    takeaway_status (*work)(const Job *job, takeaway_game *game, Task *task);
    /* Optional, in place of `work` for a rule that the limits keep from being read. The sweep goes on. */
    void (*give_up)(const Arguments *arguments, const char *cause, Task *task);
    size_t piles; /* as piles_to_prove() gives it */
};

typedef struct Sweep Sweep;

/* The rule is the first operand; without one, each line of the input. */
Sweep *sweep_start(Job job);

/* The next task, which lasts until the next call. NULL after the last, or if it takes longer than `seconds`.
 */
Task *sweep_next(Sweep *sweep, double seconds);

void sweep_stop(Sweep *sweep);
