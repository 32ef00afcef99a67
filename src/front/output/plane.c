/* Two piles as a plane. Pile 1 runs across and pile 2 up; losing positions are red, and nim-values blue. */
#include <math.h>

#include "front/output/chart.h"

enum { MOST_BINS = 512, MOST_PIXELS = 1024, LARGEST_CELL = 32, SHADES = 16 };

/* A cell this large has its nim-value written in it, if that is short. */
enum { LEAST_LABELLED_CELL = 20, LARGEST_LABEL = 999 };

typedef struct {
    uint64_t losing;
    double values; /* their sum */
} PlaneBin;

struct Plane {
    const Survey *survey;
    ChartAxis axes[2];
    uint64_t widths[2][MOST_BINS]; /* how many piles each bin of an axis has */
    PlaneBin bins[MOST_BINS][MOST_BINS];
};

Plane *plane_new(const Survey *survey) {
    Plane *const plane = resize(NULL, 0, sizeof *plane);
    plane->survey = survey;
    for (size_t i = 0; i < 2; i++) {
        const ChartAxis axis = plane->axes[i] =
            axis_of(survey->box->first[i], survey->box->last[i], MOST_BINS);
        /* Bins of one width, since uneven ones would draw stripes that aren't in the game. */
        const uint64_t width = (uint64_t)ceil(axis.span / MOST_BINS);
        const uint64_t steps = ((uint64_t)axis.span + width - 1) / width;
        plane->axes[i] = (ChartAxis){axis.origin, (double)(steps * width), steps};
        for (uint64_t bin = 0; bin < steps; bin++)
            plane->widths[i][bin] = bin + 1 < steps ? width : (uint64_t)axis.span - bin * width;
    }
    return plane;
}

bool plane_row(void *plane, const mpz_srcptr *piles, mpz_srcptr value) {
    Plane *const self = plane;
    PlaneBin *const bin =
        &self->bins[(uint64_t)distance_to(self->axes[0].origin, piles[0]) / self->widths[0][0]]
                   [(uint64_t)distance_to(self->axes[1].origin, piles[1]) / self->widths[1][0]];
    bin->losing += mpz_sgn(value) == 0;
    bin->values += distance_to(self->survey->least, value);
    return true;
}

/* The share of a bin's positions that lose, or else their mean value above the least. */
static double level_of(const Plane *plane, bool of_losses, uint64_t x, uint64_t y) {
    const PlaneBin *const bin = &plane->bins[x][y];
    return (of_losses ? (double)bin->losing : bin->values) /
           (double)(plane->widths[0][x] * plane->widths[1][y]);
}

static int shade_of(const Plane *plane, bool of_losses, double most, uint64_t x, uint64_t y) {
    return (int)ceil(SHADES * level_of(plane, of_losses, x, y) / most);
}

/* One path for each shade, in which a unit is a bin. Even the faintest loss must show. */
static void put_shades(Buffer *buffer, const Plane *plane, bool of_losses) {
    double most = 0;
    for (uint64_t x = 0; x < plane->axes[0].steps; x++)
        for (uint64_t y = 0; y < plane->axes[1].steps; y++)
            most = fmax(most, level_of(plane, of_losses, x, y));
    for (int shade = 1; most > 0 && shade <= SHADES; shade++) {
        const size_t start = buffer->length;
        put_format(buffer, "<path stroke=\"%s\" opacity=\"%.2f\" d=\"",
                   of_losses ? LOSING_COLOUR : WINNING_COLOUR,
                   of_losses ? 0.2 + 0.8 * shade / SHADES : 0.7 * shade / SHADES);
        const size_t empty = buffer->length;
        for (uint64_t y = 0; y < plane->axes[1].steps; y++)
            for (uint64_t x = 0, end; x < plane->axes[0].steps; x = end + 1) {
                for (end = x;
                     end < plane->axes[0].steps && shade_of(plane, of_losses, most, end, y) == shade;)
                    end++;
                if (end > x)
                    put_format(buffer, "M%lu %luh%lu", x, y, end - x);
            }
        if (buffer->length == empty)
            buffer->length = start;
        else
            put(buffer, "\"/>\n");
    }
}

static void put_labels(Buffer *buffer, const Plane *plane, Chart chart) {
    const double columns = (double)plane->axes[0].steps;
    const double rows = (double)plane->axes[1].steps;
    put(buffer, "<g text-anchor=\"middle\" font-size=\"11\">\n");
    for (uint64_t x = 0; x < plane->axes[0].steps; x++)
        for (uint64_t y = 0; y < plane->axes[1].steps; y++)
            put_format(buffer, "<text x=\"%.0f\" y=\"%.0f\"%s>%.0f</text>\n",
                       x_across(chart, ((double)x + 0.5) / columns),
                       y_at(chart, ((double)y + 0.5) / rows) + 4,
                       plane->bins[x][y].losing ? " fill=\"#fff\"" : "",
                       plane->bins[x][y].values + mpz_get_d(plane->survey->least));
    put(buffer, "</g>\n");
}

void put_plane(Buffer *buffer, const Plane *plane) {
    const Survey *const survey = plane->survey;
    const int columns = (int)plane->axes[0].steps;
    const int rows = (int)plane->axes[1].steps;
    /* Cells are square, unless that would make the plane a sliver. */
    const int cell = (int)fmin(LARGEST_CELL, floor(MOST_PIXELS / fmax(columns, rows)));
    const int wide = (int)fmax(cell, fmin(LARGEST_CELL, floor(MOST_PIXELS / 4.0 / columns)));
    const int high = (int)fmax(cell, fmin(LARGEST_CELL, floor(MOST_PIXELS / 4.0 / rows)));
    const Chart chart = {wide * columns, high * rows};
    start_chart(buffer, chart, survey);
    put_format(buffer, "<text x=\"%d\" y=\"52\"><tspan fill=\"%s\">losing positions in red</tspan>",
               CHART_LEFT, LOSING_COLOUR);
    if (!survey->outcomes) {
        BUFFER(most);
        put_integer(&most, survey->most);
        put(buffer, "; deeper blue for higher values, up to ");
        put_shortened(buffer, buffer_text(&most), 12);
    }
    if (plane->widths[0][0] * plane->widths[1][0] > 1)
        put_format(buffer, "; a dot is %lu by %lu positions", plane->widths[0][0], plane->widths[1][0]);
    put_format(buffer,
               "</text>\n<g transform=\"translate(%d %.1f) scale(%d -%d)\" shape-rendering=\"crispEdges\">\n",
               CHART_LEFT, y_at(chart, 0) - high / 2.0, wide, high);
    if (!survey->outcomes)
        put_shades(buffer, plane, false);
    put_shades(buffer, plane, true);
    put(buffer, "</g>\n");
    if (!survey->outcomes && cell >= LEAST_LABELLED_CELL && mpz_cmp_ui(survey->most, LARGEST_LABEL) <= 0)
        put_labels(buffer, plane, chart);
    put_axis(buffer, chart, &plane->axes[0], false, "pile 1");
    put_axis(buffer, chart, &plane->axes[1], true, "pile 2");
    end_chart(buffer, chart);
}
