#include "cli/points.h"

#include "cli/clock.h"

/* Stepping through more values than this would outlast any wait for a count. */
enum { MOST_VALUES_COUNTED = 1 << 24, MOST_EMPTY_RANGES = 1 << 14 };

typedef enum { STEP_FOUND, STEP_EMPTY_RANGE, STEP_ENDED } Step;

void point_init(Point *point, const Point *like) {
    point->count = like->count;
    for (size_t i = 0; i < like->count; i++) {
        point->names[i] = like->names[i];
        mpz_init(point->values[i]);
    }
}

void point_copy(Point *point, const Point *from) {
    for (size_t i = 0; i < point->count; i++)
        mpz_set(point->values[i], from->values[i]);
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

/* While nothing is bound, just the ranges that use no parameter can be evaluated. */
static bool has_empty_constant_range(Points *points) {
    for (size_t level = 1; level < points->point.count; level++)
        if (check_memory(swept_evaluate(&points->swept[level], points->context)) == TAKEAWAY_OK &&
            !swept_first(&points->swept[level], points->point.values[level]))
            return true;
    return false;
}

void points_open(Points *points, const Arguments *arguments) {
    *points = (Points){.arguments = arguments,
                       .context = plain_context(),
                       .depth = arguments->sweep_count,
                       .descends = true,
                       .point.count = arguments->sweep_count};
    Point *const point = &points->point;
    takeaway_context *const names = plain_context();
    for (size_t i = 0; i < arguments->sweep_count; i++) {
        const char *const text = arguments->sweeps[i];
        swept_parse(&points->swept[i], text);
        if (arguments->command == ANALYZE && swept_is_open(&points->swept[i]))
            fail_in_argument("--for", text, strlen(text), "only verify takes a range with no last value");
        point->names[i] = buffer_text(&points->swept[i].name);
        mpz_init(point->values[i]);
        check(takeaway_bind(names, point->names[i], point->values[i]), names, "--for", NULL);
        for (size_t j = 0; j < i; j++)
            if (strcmp(point->names[i], point->names[j]) == 0)
                fail_in_argument("--for", text, 0, "this parameter is swept twice");
    }
    takeaway_context_free(names);
    points->has_no_points = has_empty_constant_range(points);
}

void points_close(Points *points) {
    for (size_t i = 0; i < points->point.count; i++)
        swept_free(&points->swept[i]);
    point_clear(&points->point);
    buffer_free(&points->cause);
    takeaway_context_free(points->context);
}

/* A range is first evaluated before its own and later parameters are bound, so it can't name them. */
static bool open_range(Points *points, size_t level) {
    points->status = swept_evaluate(&points->swept[level], points->context);
    if (points->status != TAKEAWAY_OK)
        put_format(&points->cause, "--for %.100s: %s", points->swept[level].text,
                   takeaway_error(points->context, NULL));
    return points->status == TAKEAWAY_OK;
}

static bool bind_level(Points *points, size_t level) {
    points->status = takeaway_bind(points->context, points->point.names[level], points->point.values[level]);
    if (points->status != TAKEAWAY_OK)
        put(&points->cause, takeaway_error(points->context, NULL));
    return points->status == TAKEAWAY_OK;
}

/* Steps the first `depth` parameters as far as their next values, or an empty range. So each call is short.
 * A sweep with no points still goes as far as its first empty range, to report a bad one before that. */
static Step step(Points *points) {
    while (points->descends ? points->bound < points->depth : points->bound > 0) {
        const bool opens = points->descends;
        const size_t level = opens ? points->bound : points->bound - 1;
        if (opens && !open_range(points, level))
            return STEP_ENDED;
        points->descends =
            (opens ? swept_first : swept_next)(&points->swept[level], points->point.values[level]);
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
    Step result = step(points);
    if (result != STEP_EMPTY_RANGE)
        return result == STEP_FOUND;
    const double timeout = timeout_or(points->arguments, DEFAULT_TIMEOUT);
    const double began = seconds_now();
    while ((result = step(points)) == STEP_EMPTY_RANGE && !(is_stopped && *is_stopped))
        if (timeout > 0 && seconds_now() - began > timeout) {
            points->status = TAKEAWAY_UNDECIDED;
            put_format(&points->cause, "the timeout of %g s ran out among empty ranges of --for", timeout);
            break;
        }
    return result == STEP_FOUND;
}

bool points_are_endless(const Points *points, size_t level) {
    while (level < points->point.count && !swept_is_open(&points->swept[level]))
        level++;
    return level < points->point.count;
}

static bool has_wide_first_range(Points *points) {
    mpz_t width;
    mpz_init(width);
    if (open_range(points, 0))
        swept_count(&points->swept[0], width);
    const bool is_wide = mpz_cmp_ui(width, MOST_VALUES_COUNTED) > 0;
    mpz_clear(width);
    return is_wide;
}

/* The innermost range is measured, and not walked. */
void count_points(const Arguments *arguments, double seconds, mpz_ptr count) {
    Points points;
    points_open(&points, arguments);
    const size_t inner = points.depth = arguments->sweep_count - 1;
    const double deadline = seconds_now() + seconds;
    const bool is_hopeless = points_are_endless(&points, 0) || (inner && has_wide_first_range(&points));
    Step result = STEP_FOUND;
    mpz_set_ui(count, 0);
    while (!is_hopeless && points.status == TAKEAWAY_OK && seconds_now() < deadline &&
           (result = step(&points)) != STEP_ENDED)
        if (result == STEP_FOUND && open_range(&points, inner))
            swept_count(&points.swept[inner], count);
    if (check_memory(points.status) != TAKEAWAY_OK || result != STEP_ENDED)
        mpz_set_ui(count, 0);
    points_close(&points);
}

/* Empty ranges count as steps, so that a long run of them is left to the sweep, with its timeout. */
uint64_t count_first_points(const Arguments *arguments, uint64_t most) {
    Points points;
    points_open(&points, arguments);
    uint64_t count = 0;
    Step result = STEP_FOUND;
    for (uint64_t steps = 0; count < most && steps < MOST_EMPTY_RANGES && result != STEP_ENDED; steps++)
        count += (result = step(&points)) == STEP_FOUND;
    check_memory(points.status);
    points_close(&points);
    return count;
}

/* A range at fault is left in their status. */
static void find_only_point(Points *points, Point *only, const char *reason) {
    const bool has_one = points_next(points, NULL);
    point_init(only, &points->point);
    point_copy(only, &points->point);
    if ((!has_one || points_next(points, NULL)) && points->status == TAKEAWAY_OK)
        fail(EXIT_BAD_INPUT, "%s, so each --for must have one value, as in m=5", reason);
}

void require_one_rule(const Arguments *arguments) {
    if (!arguments->operand_count)
        fail(EXIT_BAD_INPUT, "--emit needs a RULE argument");
    Points points;
    Point only;
    points_open(&points, arguments);
    find_only_point(&points, &only, "--emit writes a file about one rule");
    point_clear(&only);
    points_close(&points);
}

void bind_parameters(const Arguments *arguments, takeaway_context *context, Buffer *description) {
    if (!arguments->sweep_count)
        return;
    Points points;
    Point only;
    points_open(&points, arguments);
    find_only_point(&points, &only, "only analyze and verify go through many rules");
    if (points.status != TAKEAWAY_OK)
        fail_with(points.status, buffer_text(&points.cause));
    check(point_bind(&only, context), context, "--for", NULL);
    if (description)
        put_point(description, &only);
    point_clear(&only);
    points_close(&points);
}
