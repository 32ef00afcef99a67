#include "cli/commands/table_picture.h"

#include <stdlib.h>
#include <unistd.h>

#include "cli/points.h"
#include "cli/save.h"
#include "cli/terminal.h"
#include "front/output/grid.h"
#include "front/output/plot.h"

enum { MOST_COLUMNS = 10000, FEW_PILES = 10000, MOST_PICTURED_PILES = 1000000000 };

/* A picture waits only this long to learn the period. */
static const double period_seconds = 1, period_seconds_for_few = 0.25;

typedef struct {
    const Arguments *arguments;
    const RangeQuestion *question;
    takeaway_listing listing;
    Buffer text;
    Grid grid;
} Picture;

static void list(Picture *picture, takeaway_row *row, void *data) {
    const RangeQuestion *const question = picture->question;
    check(takeaway_table(question->game, picture->listing, question->first, question->last, row, data),
          question->context, NULL, NULL);
}

static bool write_cell(void *data, mpz_srcptr pile, mpz_srcptr value) {
    Picture *const picture = data;
    if (grid_put(&picture->grid, pile, value, &picture->text))
        output_send(&picture->text);
    return true;
}

static void draw_grid(Picture *picture, const Survey *survey, uint64_t columns) {
    const char *const no_colour = getenv("NO_COLOR");
    const bool colour = takes_escapes(STDOUT_FILENO) && !(no_colour && *no_colour);
    picture->grid = grid_start(survey, columns, colour, &picture->text);
    list(picture, write_cell, picture);
}

static void draw_plot(Picture *picture, const Survey *survey, const char *path) {
    Plot *const plot = plot_new(survey);
    list(picture, plot_row, plot);
    put_plot(&picture->text, plot);
    free(plot);
    if (strcmp(path, "-") == 0)
        output_send(&picture->text);
    else
        save_file(path, &picture->text);
}

/* The search has a context of its own, so that it spends none of the table's time. */
static void draw(Picture *picture) {
    const Arguments *const arguments = picture->arguments;
    const RangeQuestion *const question = picture->question;
    const uint64_t columns = read_count(arguments, OPTION_GRID, MOST_COLUMNS, 0);
    takeaway_context *const context = open_context(arguments);
    Buffer rule = {0};
    put(&rule, arguments->operands[0]);
    bind_parameters(arguments, context, &rule);
    Survey survey = {buffer_text(&rule), has(arguments, OPTION_MISERE), picture->listing == TAKEAWAY_OUTCOMES,
                     question->first, .last = question->last};
    mpz_inits(survey.least, survey.most, NULL);
    mpz_sub(survey.most, question->last, question->first);
    if (mpz_cmp_ui(survey.most, MOST_PICTURED_PILES) > 0)
        fail(EXIT_BAD_INPUT, "a grid or a plot spans at most 10^9 piles");
    const bool are_few = mpz_cmp_ui(survey.most, FEW_PILES) <= 0;
    list(picture, survey_row, &survey);

    takeaway_set_timeout(context, are_few ? period_seconds_for_few : period_seconds);
    takeaway_game *const game = open_game(context, arguments);
    takeaway_report *report = NULL;
    if (!columns && check_memory(takeaway_analyze(game, picture->listing, false, &report)) == TAKEAWAY_OK) {
        survey.period = takeaway_report_get(report, TAKEAWAY_PERIOD);
        survey.preperiod = takeaway_report_get(report, TAKEAWAY_PREPERIOD);
        survey.aperiodic = takeaway_report_get(report, TAKEAWAY_APERIODIC) != NULL;
    }
    takeaway_game_free(game);
    if (has(arguments, OPTION_SVG))
        draw_plot(picture, &survey, arguments->values[OPTION_SVG]);
    else
        draw_grid(picture, &survey, columns);
    takeaway_report_free(report);
    takeaway_context_free(context);
    buffer_free(&rule);
    mpz_clears(survey.least, survey.most, NULL);
}

void draw_table(const Arguments *arguments, const RangeQuestion *question, takeaway_listing listing) {
    Picture picture = {arguments, question, .listing = listing};
    draw(&picture);
    buffer_free(&picture.text);
}
