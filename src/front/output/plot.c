#include <math.h>
#include <stdlib.h>

#include "front/output/chart.h"

/* Bins. */
enum { COLUMNS = 400, LEVELS = 155 };

static const Chart chart = {800, 310};

struct Plot {
    const Survey *survey;
    ChartAxis piles, values;
    uint64_t seen;
    uint64_t counts[COLUMNS], losing[COLUMNS];
    bool winning[COLUMNS][LEVELS];
};

Plot *plot_new(const Survey *survey) {
    Plot *const plot = resize(NULL, 0, sizeof *plot);
    plot->survey = survey;
    plot->piles = axis_of(*survey->box->first, *survey->box->last, COLUMNS);
    plot->values = axis_of(survey->least, survey->most, LEVELS);
    return plot;
}

bool plot_row(void *plot, const mpz_srcptr *piles, mpz_srcptr value) {
    (void)piles;
    Plot *const self = plot;
    const uint64_t column = bin_of(&self->piles, (double)self->seen++);
    self->counts[column]++;
    if (mpz_sgn(value) == 0)
        self->losing[column]++;
    else
        self->winning[column][bin_of(&self->values, distance_to(self->values.origin, value))] = true;
    return true;
}

static double x_at(const Plot *plot, double offset) {
    return x_across(chart, offset / plot->piles.span);
}

static void put_subtitles(Buffer *buffer, const Survey *survey) {
    put_format(buffer, "<text x=\"%d\" y=\"52\">", CHART_LEFT);
    if (survey->period) {
        put(buffer, "period ");
        put_shortened(buffer, survey->period, 24);
        put(buffer, ", preperiod ");
        put_shortened(buffer, survey->preperiod, 24);
    } else {
        put(buffer, survey->aperiodic ? "no period" : "no period found");
    }
    put_format(
        buffer,
        "</text>\n<text x=\"%d\" y=\"52\" text-anchor=\"end\" fill=\"%s\">losing piles in red</text>\n",
        CHART_LEFT + chart.width, LOSING_COLOUR);
}

static void put_first_period(Buffer *buffer, const Plot *plot) {
    const Survey *const survey = plot->survey;
    const double start = strtod(survey->preperiod, NULL) - mpz_get_d(*survey->box->first);
    const double end = fmin(start + strtod(survey->period, NULL), plot->piles.span);
    if (mpz_sizeinbase(*survey->box->first, 2) > 53 || start < 0 || start >= plot->piles.span)
        return;
    put_format(buffer, "<rect x=\"%.1f\" y=\"%d\" width=\"%.1f\" height=\"%d\" fill=\"#f6e7b8\"/>\n",
               x_at(plot, start), CHART_TOP, fmax(x_at(plot, end) - x_at(plot, start), 1), chart.height);
    put_format(buffer, "<text x=\"%.1f\" y=\"%d\" font-size=\"11\" fill=\"#8a6d1a\">first period</text>\n",
               fmin(x_at(plot, start), CHART_LEFT + chart.width - 64), CHART_TOP - 4);
}

/* A bar over the bins from `low` to before `high`, of `levels`; where bins are tall, it is only a mark in
 * them. */
static void put_bar(Buffer *buffer, const Plot *plot, uint64_t column, double low, double high,
                    double levels) {
    const double inset = fmax((double)chart.height / levels - 10, 0) / 2;
    put_format(buffer, "M%.1f %.1fV%.1f", x_across(chart, ((double)column + 0.5) / (double)plot->piles.steps),
               y_at(chart, low / levels) - inset, y_at(chart, high / levels) + inset);
}

static void start_bars(Buffer *buffer, const Plot *plot, const char *colour) {
    const double width = (double)chart.width / (double)plot->piles.steps;
    put_format(buffer, "<path stroke=\"%s\" stroke-width=\"%.2f\" shape-rendering=\"crispEdges\" d=\"",
               colour, width < 4 ? width : fmin(width * 0.8, 10));
}

static void put_values(Buffer *buffer, const Plot *plot) {
    const double levels = (double)plot->values.steps;
    const bool joined = levels > (double)chart.height / 10;
    start_bars(buffer, plot, WINNING_COLOUR);
    for (uint64_t column = 0; column < plot->piles.steps; column++)
        for (uint64_t low = 0, high; low < plot->values.steps; low = high) {
            for (high = low + 1;
                 joined && high < LEVELS && plot->winning[column][high] == plot->winning[column][low];)
                high++;
            if (plot->winning[column][low])
                put_bar(buffer, plot, column, (double)low, (double)high, levels);
        }
    put(buffer, "\"/>\n");
    start_bars(buffer, plot, LOSING_COLOUR);
    for (uint64_t column = 0; column < plot->piles.steps; column++)
        if (plot->losing[column])
            put_bar(buffer, plot, column, 0, 1, levels);
    put(buffer, "\"/>\n");
    put_axis(buffer, chart, &plot->values, true, "nim-value");
}

static void put_losing_shares(Buffer *buffer, const Plot *plot) {
    double most = 0;
    for (uint64_t column = 0; column < plot->piles.steps; column++)
        most = fmax(most, 100 * (double)plot->losing[column] / (double)plot->counts[column]);
    most = most > 0 ? most : 100;
    start_bars(buffer, plot, LOSING_COLOUR);
    for (uint64_t column = 0; column < plot->piles.steps; column++)
        put_bar(buffer, plot, column, 0,
                100 * (double)plot->losing[column] / (double)plot->counts[column] / most * (double)LEVELS,
                LEVELS);
    put(buffer, "\"/>\n");
    for (int tick = 0; tick * tick_step(most, 5) <= most; tick++)
        put_tick(buffer, chart, true, tick * tick_step(most, 5) / most, tick * tick_step(most, 5), "%");
    start_axis_name(buffer, chart, true);
    put(buffer, "share of piles that lose</text>\n");
}

void put_plot(Buffer *buffer, const Plot *plot) {
    start_chart(buffer, chart, plot->survey);
    put_subtitles(buffer, plot->survey);
    if (plot->survey->period)
        put_first_period(buffer, plot);
    (plot->survey->outcomes ? put_losing_shares : put_values)(buffer, plot);
    put_axis(buffer, chart, &plot->piles, false, "pile");
    end_chart(buffer, chart);
}
