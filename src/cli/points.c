#include "cli/points.h"

#include <stdlib.h>

enum { MOST_RANGES_COUNTED = 100000 };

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

void points_open(Points *points, const Arguments *arguments) {
    *points =
        (Points){.arguments = arguments, .context = plain_context(), .point.count = arguments->sweep_count};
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
}

void points_close(Points *points) {
    for (size_t i = 0; i < points->point.count; i++) {
        free(points->names[i]);
        mpz_clear(points->lasts[i]);
    }
    point_clear(&points->point);
    buffer_free(&points->fault);
    takeaway_context_free(points->context);
}

/* A range is first evaluated before its own and later parameters are bound, so it can't name them. */
static bool open_range(Points *points, size_t level) {
    const char *const text = points->arguments->sweeps[level];
    size_t offset;
    const char *cause;
    if (evaluate_range(points->context, text, strcspn(text, "=") + 1, points->point.values[level],
                       points->lasts[level], &offset, &cause) == TAKEAWAY_OK)
        return true;
    put_format(&points->fault, "--for %.100s: %s", text, cause);
    return false;
}

/* Steps the first `depth` parameters. */
static bool step(Points *points, size_t depth) {
    bool descends = !points->has_started;
    points->has_started = true;
    while (!descends || points->bound < depth) {
        if (!descends && points->bound == 0)
            return points->has_started = false;
        const size_t level = descends ? points->bound : points->bound - 1;
        mpz_ptr value = points->point.values[level];
        if (!descends)
            mpz_add_ui(value, value, 1);
        else if (!open_range(points, level))
            return false;
        descends = mpz_cmp(value, points->lasts[level]) <= 0;
        points->bound = level + descends;
        if (descends && takeaway_bind(points->context, points->names[level], value) != TAKEAWAY_OK) {
            put(&points->fault, takeaway_error(points->context, NULL));
            return false;
        }
    }
    return true;
}

bool points_next(Points *points) {
    return step(points, points->point.count);
}

uint64_t count_points(const Arguments *arguments) {
    Points points;
    points_open(&points, arguments);
    const size_t inner = arguments->sweep_count - 1;
    double total = 0;
    size_t ranges = 0;
    for (; ranges < MOST_RANGES_COUNTED && step(&points, inner) && open_range(&points, inner); ranges++) {
        mpz_sub(points.lasts[inner], points.lasts[inner], points.point.values[inner]);
        if (mpz_sgn(points.lasts[inner]) >= 0)
            total += mpz_fits_uint_p(points.lasts[inner]) ? mpz_get_d(points.lasts[inner]) + 1 : 0x1p60;
    }
    points_close(&points);
    return ranges < MOST_RANGES_COUNTED && total < 0x1p53 ? (uint64_t)total : 0;
}
