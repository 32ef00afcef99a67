/* The points of --for, in order: the last parameter changes fastest, and its values may use those before it.
 */
#pragma once

#include <stdatomic.h>

#include "cli/setup.h"
#include "cli/swept.h"

/* As the library's, for a search with no known end. */
enum { DEFAULT_TIMEOUT = 30 };

typedef struct {
    const Arguments *arguments;
    takeaway_context *context;
    Point point;
    Swept swept[MAX_SWEPT];
    size_t depth;           /* how many parameters are stepped; all of them, unless the caller lowers it */
    size_t bound;           /* how many parameters have values; 0 before the first point and after the last */
    bool descends;          /* the next step opens a range, and doesn't move along one */
    bool has_no_points;     /* a range that uses no parameter is empty */
    takeaway_status status; /* once it isn't OK, there is no next point */
    Buffer cause;
} Points;

/* Fails the command on a malformed --for. */
void points_open(Points *points, const Arguments *arguments);
void points_close(Points *points);

/* Steps to the next point; without --for there is one. After false it starts over, unless the status has
 * changed. A run of empty ranges is undecided once it outlasts --timeout, and ends if `is_stopped` is set,
 * which may be NULL. */
bool points_next(Points *points, const atomic_bool *is_stopped);

/* Whether some parameter from this level on has an open range. */
bool points_are_endless(const Points *points, size_t level);

/* How many points there are; 0 if they are endless, or counting them would take longer than `seconds`. */
void count_points(const Arguments *arguments, double seconds, mpz_ptr count);

/* The same, stepping through no more than `most`. A range at fault ends them. */
uint64_t count_first_points(const Arguments *arguments, uint64_t most);

/* Fails the command unless there is a RULE, and just one point. */
void require_one_rule(const Arguments *arguments);

/* For a command that asks about one rule: binds the one value of each --for, or fails. Appends " for m=5" to
 * the description, unless that is NULL. */
void bind_parameters(const Arguments *arguments, takeaway_context *context, Buffer *description);

void point_init(Point *point, const Point *like);
void point_copy(Point *point, const Point *from);
void point_clear(Point *point);
takeaway_status point_bind(const Point *point, takeaway_context *context);
