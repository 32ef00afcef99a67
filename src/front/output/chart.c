#include "front/output/chart.h"

#include <math.h>

#include "front/output/escape.h"

enum { RIGHT_MARGIN = 54, BOTTOM_MARGIN = 60, LEAST_WIDTH = 560, LONGEST_TITLE = 70, LONGEST_LABEL = 12 };

double distance_to(mpz_srcptr from, mpz_srcptr to) {
    if (mpz_size(from) <= 1 && mpz_size(to) <= 1)
        return mpz_cmp(to, from) < 0 ? -distance_to(to, from) : (double)(mpz_get_ui(to) - mpz_get_ui(from));
    BIG_NUMBER(difference);
    mpz_sub(difference, to, from);
    return mpz_sizeinbase(difference, 2) > 1000 ? mpz_sgn(difference) * 1e300 : mpz_get_d(difference);
}

ChartAxis axis_of(mpz_srcptr first, mpz_srcptr last, uint64_t most_steps) {
    const double span = distance_to(first, last) + 1;
    return (ChartAxis){first, span, span < (double)most_steps ? (uint64_t)span : most_steps};
}

uint64_t bin_of(const ChartAxis *axis, double offset) {
    return (uint64_t)fmin(floor(offset * (double)axis->steps / axis->span), (double)axis->steps - 1);
}

void put_shortened(Buffer *buffer, const char *text, size_t longest) {
    size_t length = strnlen(text, longest);
    while (length && (text[length] & 0xC0) == 0x80)
        length--;
    BUFFER(part);
    put_bytes(&part, text, length);
    put_xml_text(buffer, buffer_text(&part));
    put(buffer, text[length] ? "…" : "");
}

double tick_step(double span, double ticks) {
    const double power = pow(10, floor(log10(span / ticks)));
    const double ratio = span / ticks / power;
    return power * (ratio > 5 ? 10 : ratio > 2 ? 5 : ratio > 1 ? 2 : 1);
}

void put_tick(Buffer *buffer, Chart chart, bool vertical, double fraction, double label, const char *unit) {
    if (vertical)
        put_format(buffer,
                   "<path d=\"M%d %.1fh-5\" stroke=\"#444\"/><text x=\"%d\" y=\"%.1f\" text-anchor=\"end\">",
                   CHART_LEFT, y_at(chart, fraction), CHART_LEFT - 8, y_at(chart, fraction) + 4);
    else
        put_format(
            buffer,
            "<path d=\"M%.1f %dv5\" stroke=\"#444\"/><text x=\"%.1f\" y=\"%d\" text-anchor=\"middle\">",
            x_across(chart, fraction), CHART_TOP + chart.height, x_across(chart, fraction),
            CHART_TOP + chart.height + 20);
    put_format(buffer, "%.12g%s</text>\n", label, unit);
}

void start_axis_name(Buffer *buffer, Chart chart, bool vertical) {
    if (vertical)
        put_format(buffer, "<text transform=\"translate(16 %d) rotate(-90)\" text-anchor=\"middle\">",
                   CHART_TOP + chart.height / 2);
    else
        put_format(buffer, "<text x=\"%d\" y=\"%d\" text-anchor=\"middle\">", CHART_LEFT + chart.width / 2,
                   CHART_TOP + chart.height + BOTTOM_MARGIN - 14);
}

void put_axis(Buffer *buffer, Chart chart, const ChartAxis *axis, bool vertical, const char *name) {
    const bool relative = mpz_sizeinbase(axis->origin, 10) > (vertical ? LONGEST_LABEL / 2 : LONGEST_LABEL);
    const double origin = relative ? 0 : mpz_get_d(axis->origin);
    const double step = fmax(tick_step(axis->span, 8), 1);
    for (int tick = 0; (ceil(origin / step) + tick) * step < origin + axis->span; tick++) {
        const double label = (ceil(origin / step) + tick) * step;
        put_tick(buffer, chart, vertical, (label - origin + 0.5) / axis->span, label, "");
    }
    start_axis_name(buffer, chart, vertical);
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

void start_chart(Buffer *buffer, Chart chart, const Survey *survey) {
    const int width = CHART_LEFT + (chart.width > LEAST_WIDTH ? chart.width : LEAST_WIDTH) + RIGHT_MARGIN;
    const int height = CHART_TOP + chart.height + BOTTOM_MARGIN;
    put_format(buffer,
               "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" viewBox=\"0 0 %d %d\" "
               "font-family=\"sans-serif\" font-size=\"13\" fill=\"#222\">\n<rect width=\"100%%\" "
               "height=\"100%%\" fill=\"#fff\"/>\n",
               width, height, width, height);
    put_format(buffer, "<text x=\"%d\" y=\"28\" font-size=\"18\" font-weight=\"bold\">%s of ", CHART_LEFT,
               survey->misere     ? "Misère outcomes"
               : survey->outcomes ? "Outcomes"
                                  : "Nim-values");
    put_shortened(buffer, survey->rule, LONGEST_TITLE * (size_t)width / 930);
    put(buffer, "</text>\n");
}

void end_chart(Buffer *buffer, Chart chart) {
    put_format(buffer, "<path d=\"M%d %dv%dh%d\" fill=\"none\" stroke=\"#444\"/>\n</svg>\n", CHART_LEFT,
               CHART_TOP, chart.height, chart.width);
}
