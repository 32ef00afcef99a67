/* A table as a grid or a plot. */
#include <stdlib.h>
#include <unistd.h>

#include "cli/output.h"
#include "cli/points.h"
#include "cli/ranges.h"
#include "cli/save.h"
#include "front/output/picture.h"

enum { MOST_COLUMNS = 10000, FEW_PILES = 10000, MOST_PICTURED_PILES = 1000000000 };

/* A picture waits only this long to learn the period. */
static const double period_seconds = 1, period_seconds_for_few = 0.25;

static void list(const RangeQuestion *question, takeaway_listing listing, takeaway_box_row *row, void *data) {
    require(takeaway_table_box(question->game, listing, &question->box, row, data), question->context);
}

/* The least value starts below 0. */
static bool note_value(void *data, const mpz_srcptr *piles, mpz_srcptr value) {
    Survey *const survey = data;
    (void)piles;
    if (mpz_sgn(survey->least) < 0 || mpz_cmp(value, survey->least) < 0)
        mpz_set(survey->least, value);
    if (mpz_cmp(value, survey->most) > 0)
        mpz_set(survey->most, value);
    return true;
}

static bool write_cell(void *grid, const mpz_srcptr *piles, mpz_srcptr value) {
    if (grid_put(grid, piles, value))
        output_send(((Grid *)grid)->text);
    return true;
}

static void draw_grid(const RangeQuestion *question, takeaway_listing listing, const Survey *survey,
                      uint64_t columns) {
    const char *const no_colour = getenv("NO_COLOR");
    BUFFER(text);
    Grid grid =
        grid_start(survey, columns, takes_escapes(STDOUT_FILENO) && !(no_colour && *no_colour), &text);
    list(question, listing, write_cell, &grid);
}

static void draw_plot(const RangeQuestion *question, takeaway_listing listing, const Survey *survey,
                      const char *path) {
    BUFFER(text);
    if (question->box.piles == 1) {
        Plot *const plot = plot_new(survey);
        list(question, listing, plot_row, plot);
        put_plot(&text, plot);
        free(plot);
    } else {
        Plane *const plane = plane_new(survey);
        list(question, survey->outcomes ? TAKEAWAY_LOSING_PILES : listing, plane_row, plane);
        put_plane(&text, plane);
        free(plane);
    }
    if (strcmp(path, "-") == 0)
        output_send(&text);
    else
        save_file(path, &text);
}

/* Gives the size of the last range. */
static uint64_t check_size(const Arguments *arguments, const takeaway_box *box) {
    BIG_NUMBER(side);
    BIG_NUMBER(size);
    if (box->piles > 2)
        fail(EXIT_BAD_INPUT, "a grid or a plot shows one pile or two, not %zu", box->piles);
    mpz_set_ui(size, 1);
    for (size_t i = 0; i < box->piles; i++) {
        mpz_sub(side, box->last[i], box->first[i]);
        mpz_add_ui(side, side, 1);
        mpz_mul(size, size, side);
    }
    if (mpz_cmp_ui(size, MOST_PICTURED_PILES + 1) > 0)
        fail(EXIT_BAD_INPUT, "a grid or a plot spans at most 10^9 %s",
             box->piles == 1 ? "piles" : "positions");
    if (box->piles == 2 && has(arguments, OPTION_GRID) &&
        (*arguments->values[OPTION_GRID] || mpz_cmp_ui(side, MOST_COLUMNS) > 0))
        fail(EXIT_BAD_INPUT, "a grid of two piles has a column for each size of the second, and at most %d",
             MOST_COLUMNS);
    return mpz_get_ui(side);
}

/* The search has a context of its own, so that it spends none of the table's time. */
static takeaway_report *look_for_period(const Arguments *arguments, takeaway_context *context,
                                        takeaway_listing listing, uint64_t piles, Survey *survey) {
    takeaway_set_timeout(context, piles <= FEW_PILES + 1 ? period_seconds_for_few : period_seconds);
    takeaway_game *const game = open_game(context, arguments);
    takeaway_report *report = NULL;
    if (check_memory(takeaway_analyze(game, listing, false, &report)) == TAKEAWAY_OK) {
        survey->period = takeaway_report_get(report, TAKEAWAY_PERIOD);
        survey->preperiod = takeaway_report_get(report, TAKEAWAY_PREPERIOD);
        survey->aperiodic = takeaway_report_get(report, TAKEAWAY_APERIODIC) != NULL;
    }
    takeaway_game_free(game);
    return report;
}

void draw_table(const Arguments *arguments, const RangeQuestion *question, takeaway_listing listing) {
    const uint64_t side = check_size(arguments, &question->box);
    const uint64_t columns =
        question->box.piles == 2 ? side : read_count(arguments, OPTION_GRID, MOST_COLUMNS, 0);
    takeaway_context *const context = open_context(arguments);
    BUFFER(rule);
    put(&rule, arguments->operands[0]);
    bind_parameters(arguments, context, &rule);
    Survey survey = {buffer_text(&rule), has(arguments, OPTION_MISERE), listing == TAKEAWAY_OUTCOMES,
                     .box = &question->box};
    mpz_init_set_si(survey.least, -1);
    mpz_init(survey.most);
    if (!survey.outcomes || question->box.piles == 1 || has(arguments, OPTION_GRID))
        list(question, listing, note_value, &survey);
    takeaway_report *const report =
        columns ? NULL : look_for_period(arguments, context, listing, side, &survey);
    if (has(arguments, OPTION_SVG))
        draw_plot(question, listing, &survey, arguments->values[OPTION_SVG]);
    else
        draw_grid(question, listing, &survey, columns);
    takeaway_report_free(report);
    takeaway_context_free(context);
    mpz_clears(survey.least, survey.most, NULL);
}
