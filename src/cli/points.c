#include "cli/points.h"

#include <stdlib.h>

#include "cli/clock.h"

/* As the library's, for a search with no known end. */
static const double default_timeout = 30;

/* Counting serves only the progress line, and holds up the output. */
static const double most_counting_seconds = 0.1;

typedef enum { STEP_FOUND, STEP_EMPTY_RANGE, STEP_ENDED } Step;

void point_init(Point *point, const Point *like) {
    point->count = like->count;
    for (size_t i = 0; i < like->count; i++) {
        point->names[i] = like->names[i];
        mpz_init(point->values[i]);
    }
}

void point_clear(Point *point) {
    for (size_t i = 0; i < point->count; i++)
        mpz_clear(point->values[i]);
}

takeaway_status point_bind(const Point *point, takeaway_context *context) {
    takeaway_status status = TAKEAWAY_OK;
    for (size_t i = 0; status == TAKEAWAY_OK && i < point->count; i++)
        status = takeaway_bind(context, point->names[i], point->values[i]);
    return status;
}

/* Into the parameter's value and its last value. */
static takeaway_status evaluate_level(Points *points, size_t level, const char **cause) {
    const char *const text = points->arguments->sweeps[level];
    size_t offset;
    return evaluate_range(points->context, text, strcspn(text, "=") + 1, points->point.values[level],
                          points->lasts[level], &offset, cause);
}

static bool is_past_last(const Points *points, size_t level) {
    return mpz_cmp(points->point.values[level], points->lasts[level]) > 0;
}

/* While nothing is bound, just the ranges that use no parameter can be evaluated. */
static bool has_empty_constant_range(Points *points) {
    for (size_t level = 1; level < points->point.count; level++) {
        const char *cause;
        if (check_memory(evaluate_level(points, level, &cause)) == TAKEAWAY_OK && is_past_last(points, level))
            return true;
    }
    return false;
}

void points_open(Points *points, const Arguments *arguments) {
    *points = (Points){.arguments = arguments,
                       .context = plain_context(),
                       .descends = true,
                       .point.count = arguments->sweep_count};
    takeaway_context *const names = plain_context();
    for (size_t i = 0; i < arguments->sweep_count; i++) {
        const char *const text = arguments->sweeps[i];
        const size_t length = strcspn(text, "= ");
        if (text[length + strspn(text + length, " ")] != '=')
            fail_in_argument("--for", text, length, "expected NAME=RANGE, as in a=1..50");
        points->point.names[i] = points->names[i] = memcpy(resize(NULL, 0, length + 1), text, length);
        mpz_inits(points->point.values[i], points->lasts[i], NULL);
        check(takeaway_bind(names, points->names[i], points->lasts[i]), names, "--for", NULL);
        for (size_t j = 0; j < i; j++)
            if (strcmp(points->names[i], points->names[j]) == 0)
                fail_in_argument("--for", text, 0, "this parameter is swept twice");
    }
    takeaway_context_free(names);
    points->has_no_points = has_empty_constant_range(points);
}

void points_close(Points *points) {
    for (size_t i = 0; i < points->point.count; i++) {
        free(points->names[i]);
        mpz_clear(points->lasts[i]);
    }
    point_clear(&points->point);
    buffer_free(&points->cause);
    takeaway_context_free(points->context);
}

/* A range is first evaluated before its own and later parameters are bound, so it can't name them. */
static bool open_range(Points *points, size_t level) {
    const char *cause;
    points->status = evaluate_level(points, level, &cause);
    if (points->status != TAKEAWAY_OK)
        put_format(&points->cause, "--for %.100s: %s", points->arguments->sweeps[level], cause);
    return points->status == TAKEAWAY_OK;
}

static bool bind_level(Points *points, size_t level) {
    points->status = takeaway_bind(points->context, points->names[level], points->point.values[level]);
    if (points->status != TAKEAWAY_OK)
        put(&points->cause, takeaway_error(points->context, NULL));
    return points->status == TAKEAWAY_OK;
}

/* Steps the first `depth` parameters as far as their next values, or an empty range. So each call is short.
 * A sweep with no points still goes as far as its first empty range, to report a bad one before that. */
static Step step(Points *points, size_t depth) {
    while (points->descends ? points->bound < depth : points->bound > 0) {
        const bool opens = points->descends;
        const size_t level = opens ? points->bound : points->bound - 1;
        if (!opens)
            mpz_add_ui(points->point.values[level], points->point.values[level], 1);
        else if (!open_range(points, level))
            return STEP_ENDED;
        points->descends = !is_past_last(points, level);
        points->bound = level + points->descends;
        if (points->descends && !bind_level(points, level))
            return STEP_ENDED;
        if (opens && !points->descends) {
            points->bound = points->has_no_points ? 0 : level;
            return STEP_EMPTY_RANGE;
        }
    }
    points->descends = !points->descends; /* from a point it moves along; from the end it starts over */
    return points->descends ? STEP_ENDED : STEP_FOUND;
}

bool points_next(Points *points, const atomic_bool *is_stopped) {
    Step result = step(points, points->point.count);
    if (result != STEP_EMPTY_RANGE)
        return result == STEP_FOUND;
    const double timeout = timeout_or(points->arguments, default_timeout);
    const double began = seconds_now();
    while ((result = step(points, points->point.count)) == STEP_EMPTY_RANGE && !*is_stopped)
        if (timeout > 0 && seconds_now() - began > timeout) {
            points->status = TAKEAWAY_UNDECIDED;
            put_format(&points->cause, "the timeout of %g s ran out among empty ranges of --for", timeout);
            break;
        }
    return result == STEP_FOUND;
}

/* The innermost range is measured, and not walked. */
uint64_t count_points(const Arguments *arguments) {
    Points points;
    points_open(&points, arguments);
    const size_t inner = arguments->sweep_count - 1;
    const double deadline = seconds_now() + most_counting_seconds;
    double total = 0;
    Step result = STEP_FOUND;
    while (points.status == TAKEAWAY_OK && seconds_now() < deadline &&
           (result = step(&points, inner)) != STEP_ENDED)
        if (result == STEP_FOUND && open_range(&points, inner) && !is_past_last(&points, inner)) {
            mpz_sub(points.lasts[inner], points.lasts[inner], points.point.values[inner]);
            total += mpz_fits_uint_p(points.lasts[inner]) ? mpz_get_d(points.lasts[inner]) + 1 : 0x1p60;
        }
    check_memory(points.status);
    points_close(&points);
    return result == STEP_ENDED && total < 0x1p53 ? (uint64_t)total : 0;
}

void require_one_rule(const Arguments *arguments) {
    if (!arguments->operand_count)
        fail(EXIT_BAD_INPUT, "--emit needs a RULE argument");
    Points points;
    points_open(&points, arguments);
    const atomic_bool is_stopped = false;
    unsigned count = 0;
    while (count < 2 && points_next(&points, &is_stopped))
        count++;
    if (points.status == TAKEAWAY_OK && count != 1) /* the sweep itself reports a range at fault */
        fail(EXIT_BAD_INPUT,
             "--emit writes a file about one rule, so each --for must have one value, as in k=4");
    points_close(&points);
}
