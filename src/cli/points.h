/* The family that --for describes, and copies of its points. Each function that has no status fails the
 * command on bad input. */
#pragma once

#include "cli/setup.h"

/* Without --for it has one point. */
takeaway_family *open_family(const Arguments *arguments, takeaway_context *context);

/* For a command that asks about one rule: binds the one value of each --for. Appends " for m=5" to the
 * description, unless that is NULL. */
void bind_parameters(const Arguments *arguments, takeaway_context *context, Buffer *description);

/* The same, with a copy of those values in a point that starts zeroed. */
void bind_given(const Arguments *arguments, takeaway_context *context, Point *only);

/* The point starts zeroed, and borrows its names from the family's context. */
void point_read(Point *point, const takeaway_family *family);
void point_copy(Point *copy, const Point *point); /* into one that holds nothing */
void point_free(Point *point);
takeaway_status point_bind(const Point *point, takeaway_context *context);

#define POINT(name) __attribute__((cleanup(point_free))) Point name = {0}
