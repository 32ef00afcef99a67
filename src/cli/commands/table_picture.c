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

static void list(const RangeQuestion *question, const Survey *survey, takeaway_row *row, void *data) {
    require(takeaway_table(question->game, survey->outcomes ? TAKEAWAY_OUTCOMES : TAKEAWAY_NIM_VALUES,
                           question->first, question->last, row, data),
            question->context);
}

static bool note_value(void *data, mpz_srcptr pile, mpz_srcptr value) {
    Survey *const survey = data;
    const bool is_first = mpz_cmp(pile, survey->first) == 0;
    if (is_first || mpz_cmp(value, survey->least) < 0)
        mpz_set(survey->least, value);
    if (is_first || mpz_cmp(value, survey->most) > 0)
        mpz_set(survey->most, value);
    return true;
}

static bool write_cell(void *grid, mpz_srcptr pile, mpz_srcptr value) {
    if (grid_put(grid, pile, value))
        output_send(((Grid *)grid)->text);
    return true;
}

static void draw_grid(const RangeQuestion *question, const Survey *survey, uint64_t columns) {
    const char *const no_colour = getenv("NO_COLOR");
    BUFFER(text);
    Grid grid =
        grid_start(survey, columns, takes_escapes(STDOUT_FILENO) && !(no_colour && *no_colour), &text);
    list(question, survey, write_cell, &grid);
}

static void draw_plot(const RangeQuestion *question, const Survey *survey, const char *path) {
    Plot *const plot = plot_new(survey);
    BUFFER(text);
    list(question, survey, plot_row, plot);
    put_plot(&text, plot);
    free(plot);
    if (strcmp(path, "-") == 0)
        output_send(&text);
    else
        save_file(path, &text);
}

/* The search for a period has a context of its own, so that it spends none of the table's time. */
void draw_table(const Arguments *arguments, const RangeQuestion *question, takeaway_listing listing) {
    const uint64_t columns = read_count(arguments, OPTION_GRID, MOST_COLUMNS, 0);
    takeaway_context *const context = open_context(arguments);
    BUFFER(rule);
    put(&rule, arguments->operands[0]);
    bind_parameters(arguments, context, &rule);
    Survey survey = {buffer_text(&rule), has(arguments, OPTION_MISERE), listing == TAKEAWAY_OUTCOMES,
                     question->first, .last = question->last};
    mpz_inits(survey.least, survey.most, NULL);
    mpz_sub(survey.most, question->last, question->first);
    if (mpz_cmp_ui(survey.most, MOST_PICTURED_PILES) > 0)
        fail(EXIT_BAD_INPUT, "a grid or a plot spans at most 10^9 piles");
    const bool are_few = mpz_cmp_ui(survey.most, FEW_PILES) <= 0;
    list(question, &survey, note_value, &survey);

    takeaway_set_timeout(context, are_few ? period_seconds_for_few : period_seconds);
    takeaway_game *const game = open_game(context, arguments);
    takeaway_report *report = NULL;
    if (!columns && check_memory(takeaway_analyze(game, listing, false, &report)) == TAKEAWAY_OK) {
        survey.period = takeaway_report_get(report, TAKEAWAY_PERIOD);
        survey.preperiod = takeaway_report_get(report, TAKEAWAY_PREPERIOD);
        survey.aperiodic = takeaway_report_get(report, TAKEAWAY_APERIODIC) != NULL;
    }
    takeaway_game_free(game);
    if (has(arguments, OPTION_SVG))
        draw_plot(question, &survey, arguments->values[OPTION_SVG]);
    else
        draw_grid(question, &survey, columns);
    takeaway_report_free(report);
    takeaway_context_free(context);
    mpz_clears(survey.least, survey.most, NULL);
}
