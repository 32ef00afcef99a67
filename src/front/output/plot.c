#include "front/output/picture.h"

#include <math.h>
#include <stdlib.h>

#include "front/output/escape.h"

enum {
    WIDTH = 930,
    HEIGHT = 440,
    LEFT = 76,
    TOP = 70,
    PLOT_WIDTH = 800,
    PLOT_HEIGHT = 310,
    COLUMNS = 400,
    LEVELS = 155, /* bins */
    LONGEST_TITLE = 70,
    LONGEST_LABEL = 12,
};

static const char losing_colour[] = "#d1342f";
static const char winning_colour[] = "#2a62ad";

/* Whole numbers from `origin`, in `steps` bins. Labels count from the origin where that is too long
 * to show. */
typedef struct {
    mpz_srcptr origin;
    double span;
    uint64_t steps;
} PlotAxis;

struct Plot {
    const Survey *survey;
    PlotAxis piles, values;
    uint64_t seen;
    uint64_t counts[COLUMNS], losing[COLUMNS];
    bool winning[COLUMNS][LEVELS];
};

static double distance(mpz_srcptr from, mpz_srcptr to) {
    if (mpz_size(from) <= 1 && mpz_size(to) <= 1)
        return mpz_cmp(to, from) < 0 ? -distance(to, from) : (double)(mpz_get_ui(to) - mpz_get_ui(from));
    BIG_NUMBER(difference);
    mpz_sub(difference, to, from);
    return mpz_sizeinbase(difference, 2) > 1000 ? mpz_sgn(difference) * 1e300 : mpz_get_d(difference);
}

static PlotAxis axis_of(mpz_srcptr first, mpz_srcptr last, uint64_t most_steps) {
    const double span = distance(first, last) + 1;
    return (PlotAxis){first, span, span < (double)most_steps ? (uint64_t)span : most_steps};
}

static uint64_t bin_of(const PlotAxis *axis, double offset) {
    return (uint64_t)fmin(floor(offset * (double)axis->steps / axis->span), (double)axis->steps - 1);
}

Plot *plot_new(const Survey *survey) {
    Plot *const plot = resize(NULL, 0, sizeof *plot);
    plot->survey = survey;
    plot->piles = axis_of(survey->first, survey->last, COLUMNS);
    plot->values = axis_of(survey->least, survey->most, LEVELS);
    return plot;
}

bool plot_row(void *plot, mpz_srcptr pile, mpz_srcptr value) {
    (void)pile;
    Plot *const self = plot;
    const uint64_t column = bin_of(&self->piles, (double)self->seen++);
    self->counts[column]++;
    if (mpz_sgn(value) == 0)
        self->losing[column]++;
    else
        self->winning[column][bin_of(&self->values, distance(self->values.origin, value))] = true;
    return true;
}

static double x_across(double fraction) {
    return (double)LEFT + (double)PLOT_WIDTH * fraction;
}

static double x_at(const Plot *plot, double offset) {
    return x_across(offset / plot->piles.span);
}

static double y_at(double fraction) {
    return (double)TOP + (double)PLOT_HEIGHT * (1 - fraction);
}

/* Long text is cut at a character's start, and marked as cut. */
static void put_shortened(Buffer *buffer, const char *text, size_t longest) {
    size_t length = strnlen(text, longest);
    while (length && (text[length] & 0xC0) == 0x80)
        length--;
    BUFFER(part);
    put_bytes(&part, text, length);
    put_xml_text(buffer, buffer_text(&part));
    put(buffer, text[length] ? "…" : "");
}

static void put_titles(Buffer *buffer, const Survey *survey) {
    put_format(buffer, "<text x=\"%d\" y=\"28\" font-size=\"18\" font-weight=\"bold\">%s of ", LEFT,
               survey->misere     ? "Misère outcomes"
               : survey->outcomes ? "Outcomes"
                                  : "Nim-values");
    put_shortened(buffer, survey->rule, LONGEST_TITLE);
    put_format(buffer, "</text>\n<text x=\"%d\" y=\"52\">", LEFT);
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
        LEFT + PLOT_WIDTH, losing_colour);
}

static void put_first_period(Buffer *buffer, const Plot *plot) {
    const Survey *const survey = plot->survey;
    const double start = strtod(survey->preperiod, NULL) - mpz_get_d(survey->first);
    const double end = fmin(start + strtod(survey->period, NULL), plot->piles.span);
    if (mpz_sizeinbase(survey->first, 2) > 53 || start < 0 || start >= plot->piles.span)
        return;
    put_format(buffer, "<rect x=\"%.1f\" y=\"%d\" width=\"%.1f\" height=\"%d\" fill=\"#f6e7b8\"/>\n",
               x_at(plot, start), TOP, fmax(x_at(plot, end) - x_at(plot, start), 1), PLOT_HEIGHT);
    put_format(buffer, "<text x=\"%.1f\" y=\"%d\" font-size=\"11\" fill=\"#8a6d1a\">first period</text>\n",
               fmin(x_at(plot, start), LEFT + PLOT_WIDTH - 64), TOP - 4);
}

/* 1, 2 or 5 times a power of ten, for about this many ticks. */
static double tick_step(double span, double ticks) {
    const double power = pow(10, floor(log10(span / ticks)));
    const double ratio = span / ticks / power;
    return power * (ratio > 5 ? 10 : ratio > 2 ? 5 : ratio > 1 ? 2 : 1);
}

static void put_tick(Buffer *buffer, bool vertical, double fraction, double label, const char *unit) {
    if (vertical)
        put_format(buffer,
                   "<path d=\"M%d %.1fh-5\" stroke=\"#444\"/><text x=\"%d\" y=\"%.1f\" text-anchor=\"end\">",
                   LEFT, y_at(fraction), LEFT - 8, y_at(fraction) + 4);
    else
        put_format(
            buffer,
            "<path d=\"M%.1f %dv5\" stroke=\"#444\"/><text x=\"%.1f\" y=\"%d\" text-anchor=\"middle\">",
            x_across(fraction), TOP + PLOT_HEIGHT, x_across(fraction), TOP + PLOT_HEIGHT + 20);
    put_format(buffer, "%.12g%s</text>\n", label, unit);
}

static void start_axis_name(Buffer *buffer, bool vertical) {
    if (vertical)
        put_format(buffer, "<text transform=\"translate(16 %d) rotate(-90)\" text-anchor=\"middle\">",
                   TOP + PLOT_HEIGHT / 2);
    else
        put_format(buffer, "<text x=\"%d\" y=\"%d\" text-anchor=\"middle\">", LEFT + PLOT_WIDTH / 2,
                   HEIGHT - 14);
}

static void put_axis(Buffer *buffer, const PlotAxis *axis, bool vertical, const char *name) {
    const bool relative = mpz_sizeinbase(axis->origin, 10) > (vertical ? LONGEST_LABEL / 2 : LONGEST_LABEL);
    const double origin = relative ? 0 : mpz_get_d(axis->origin);
    const double step = fmax(tick_step(axis->span, 8), 1);
    for (int tick = 0; (ceil(origin / step) + tick) * step < origin + axis->span; tick++) {
        const double label = (ceil(origin / step) + tick) * step;
        put_tick(buffer, vertical, (label - origin + 0.5) / axis->span, label, "");
    }
    start_axis_name(buffer, vertical);
    put(buffer, name);
    if (relative) {
        BUFFER(digits);
        put_integer(&digits, axis->origin);
        put(buffer, ", counted from ");
        put_shortened(buffer, buffer_text(&digits), LONGEST_LABEL);
        put_format(buffer, " (%zu digits)", digits.length);
    }
    put(buffer, "</text>\n");
}

/* A bar over the bins from `low` to before `high`, of `levels`; where bins are tall, it is only a mark in
 * them. */
static void put_bar(Buffer *buffer, const Plot *plot, uint64_t column, double low, double high,
                    double levels) {
    const double inset = fmax((double)PLOT_HEIGHT / levels - 10, 0) / 2;
    put_format(buffer, "M%.1f %.1fV%.1f", x_across(((double)column + 0.5) / (double)plot->piles.steps),
               y_at(low / levels) - inset, y_at(high / levels) + inset);
}

static void start_bars(Buffer *buffer, const Plot *plot, const char *colour) {
    const double width = (double)PLOT_WIDTH / (double)plot->piles.steps;
    put_format(buffer, "<path stroke=\"%s\" stroke-width=\"%.2f\" shape-rendering=\"crispEdges\" d=\"",
               colour, width < 4 ? width : fmin(width * 0.8, 10));
}

static void put_values(Buffer *buffer, const Plot *plot) {
    const double levels = (double)plot->values.steps;
    const bool joined = levels > (double)PLOT_HEIGHT / 10;
    start_bars(buffer, plot, winning_colour);
    for (uint64_t column = 0; column < plot->piles.steps; column++)
        for (uint64_t low = 0, high; low < plot->values.steps; low = high) {
            for (high = low + 1;
                 joined && high < LEVELS && plot->winning[column][high] == plot->winning[column][low];)
                high++;
            if (plot->winning[column][low])
                put_bar(buffer, plot, column, (double)low, (double)high, levels);
        }
    put(buffer, "\"/>\n");
    start_bars(buffer, plot, losing_colour);
    for (uint64_t column = 0; column < plot->piles.steps; column++)
        if (plot->losing[column])
            put_bar(buffer, plot, column, 0, 1, levels);
    put(buffer, "\"/>\n");
    put_axis(buffer, &plot->values, true, "nim-value");
}

static void put_losing_shares(Buffer *buffer, const Plot *plot) {
    double most = 0;
    for (uint64_t column = 0; column < plot->piles.steps; column++)
        most = fmax(most, 100 * (double)plot->losing[column] / (double)plot->counts[column]);
    most = most > 0 ? most : 100;
    start_bars(buffer, plot, losing_colour);
    for (uint64_t column = 0; column < plot->piles.steps; column++)
        put_bar(buffer, plot, column, 0,
                100 * (double)plot->losing[column] / (double)plot->counts[column] / most * (double)LEVELS,
                LEVELS);
    put(buffer, "\"/>\n");
    for (int tick = 0; tick * tick_step(most, 5) <= most; tick++)
        put_tick(buffer, true, tick * tick_step(most, 5) / most, tick * tick_step(most, 5), "%");
    start_axis_name(buffer, true);
    put(buffer, "share of piles that lose</text>\n");
}

void put_plot(Buffer *buffer, const Plot *plot) {
    put_format(buffer,
               "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" viewBox=\"0 0 %d %d\" "
               "font-family=\"sans-serif\" font-size=\"13\" fill=\"#222\">\n<rect width=\"100%%\" "
               "height=\"100%%\" fill=\"#fff\"/>\n",
               WIDTH, HEIGHT, WIDTH, HEIGHT);
    put_titles(buffer, plot->survey);
    if (plot->survey->period)
        put_first_period(buffer, plot);
    (plot->survey->outcomes ? put_losing_shares : put_values)(buffer, plot);
    put_axis(buffer, &plot->piles, false, "pile");
    put_format(buffer, "<path d=\"M%d %dv%dh%d\" fill=\"none\" stroke=\"#444\"/>\n</svg>\n", LEFT, TOP,
               PLOT_HEIGHT, PLOT_WIDTH);
}
