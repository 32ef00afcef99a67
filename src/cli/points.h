/* The points of --for, in order: the last parameter changes fastest, and a range may use those before it. */
#pragma once

#include "cli/setup.h"

typedef struct {
    const Arguments *arguments;
    takeaway_context *context;
    Point point;
    mpz_t lasts[MAX_SWEPT];
    char *names[MAX_SWEPT];
    size_t bound; /* how many parameters have values; 0 before the first point and after the last */
    bool has_started;
    Buffer fault; /* why there is no next point, if a range couldn't be evaluated */
} Points;

/* Fails the command on a malformed --for. */
void points_open(Points *points, const Arguments *arguments);
void points_close(Points *points);

/* Steps to the next point; without --for there is one. After false it starts over. */
bool points_next(Points *points);

/* How many points there are; 0 if counting them would take long. */
uint64_t count_points(const Arguments *arguments);

void point_init(Point *point, const Point *like);
void point_clear(Point *point);
takeaway_status point_bind(const Point *point, takeaway_context *context);
