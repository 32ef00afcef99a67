#include <stdlib.h>
#include <unistd.h>

#include "cli/save.h"
#include "cli/setup.h"
#include "cli/terminal.h"
#include "emit/grid.h"
#include "emit/json.h"
#include "emit/plot.h"

enum { MOST_COLUMNS = 10000, FEW_PILES = 10000, MOST_PICTURED_PILES = 1000000000 };

/* A picture waits only this long to learn the period. */
static const double period_seconds = 1, period_seconds_for_few = 0.25;

typedef struct {
    const Arguments *arguments;
    takeaway_context *context;
    takeaway_game *game;
    takeaway_listing listing;
    mpz_t first, last;
    Buffer text;
    Grid grid;
} TableCommand;

static void list(TableCommand *table, takeaway_row *row, void *data) {
    check(takeaway_table(table->game, table->listing, table->first, table->last, row, data), table->context,
          NULL, NULL);
}

static bool write_line(void *data, mpz_srcptr pile, mpz_srcptr value) {
    TableCommand *const table = data;
    put_integer(&table->text, pile);
    if (table->listing == TAKEAWAY_NIM_VALUES) {
        put_char(&table->text, ' ');
        put_integer(&table->text, value);
    } else if (table->listing == TAKEAWAY_OUTCOMES) {
        put(&table->text, mpz_sgn(value) ? " W" : " L");
    }
    put_char(&table->text, '\n');
    output_send(&table->text);
    return true;
}

static bool write_json(void *data, mpz_srcptr pile, mpz_srcptr value) {
    TableCommand *const table = data;
    Json json = json_start(&table->text);
    json_integer(&json, "n", pile);
    if (table->listing == TAKEAWAY_NIM_VALUES)
        json_integer(&json, "value", value);
    json_string(&json, "winner", mpz_sgn(value) ? "first" : "second");
    json_end_line(&json);
    output_send(&table->text);
    return true;
}

static bool write_cell(void *data, mpz_srcptr pile, mpz_srcptr value) {
    TableCommand *const table = data;
    if (grid_put(&table->grid, pile, value, &table->text))
        output_send(&table->text);
    return true;
}

static void draw_grid(TableCommand *table, const Survey *survey, uint64_t columns) {
    const char *const no_colour = getenv("NO_COLOR");
    const bool colour = takes_escapes(STDOUT_FILENO) && !(no_colour && *no_colour);
    table->grid = grid_start(survey, columns, colour, &table->text);
    list(table, write_cell, table);
}

static void draw_plot(TableCommand *table, const Survey *survey, const char *path) {
    Plot *const plot = plot_new(survey);
    list(table, plot_row, plot);
    put_plot(&table->text, plot);
    free(plot);
    if (strcmp(path, "-") == 0)
        output_send(&table->text);
    else
        save_file(path, &table->text);
}

/* The search has a context of its own, so that it spends none of the table's time. */
static void draw(TableCommand *table) {
    const Arguments *const arguments = table->arguments;
    const uint64_t columns = read_count(arguments, OPTION_GRID, MOST_COLUMNS, 0);
    Survey survey = {arguments->operands[0], has(arguments, OPTION_MISERE),
                     table->listing == TAKEAWAY_OUTCOMES, table->first, .last = table->last};
    mpz_inits(survey.least, survey.most, NULL);
    mpz_sub(survey.most, table->last, table->first);
    if (mpz_cmp_ui(survey.most, MOST_PICTURED_PILES) > 0)
        fail(EXIT_BAD_INPUT, "a grid or a plot spans at most 10^9 piles");
    const bool are_few = mpz_cmp_ui(survey.most, FEW_PILES) <= 0;
    list(table, survey_row, &survey);

    takeaway_context *const context = open_context(arguments, 1);
    takeaway_set_timeout(context, are_few ? period_seconds_for_few : period_seconds);
    takeaway_game *const game = open_game(context, arguments);
    takeaway_report *report = NULL;
    if (!columns && check_memory(takeaway_analyze(game, table->listing, false, &report)) == TAKEAWAY_OK) {
        survey.period = takeaway_report_get(report, TAKEAWAY_PERIOD);
        survey.preperiod = takeaway_report_get(report, TAKEAWAY_PREPERIOD);
        survey.aperiodic = takeaway_report_get(report, TAKEAWAY_APERIODIC) != NULL;
    }
    takeaway_game_free(game);
    if (has(arguments, OPTION_SVG))
        draw_plot(table, &survey, arguments->values[OPTION_SVG]);
    else
        draw_grid(table, &survey, columns);
    takeaway_report_free(report);
    takeaway_context_free(context);
    mpz_clears(survey.least, survey.most, NULL);
}

static takeaway_listing listing_of(const Arguments *arguments) {
    REFUSE_TOGETHER(arguments, OPTION_LOSING, OPTION_WINNING, OPTION_OUTCOMES, OPTION_GRID, OPTION_SVG);
    REFUSE_TOGETHER(arguments, OPTION_WINNING, OPTION_OUTCOMES, OPTION_GRID, OPTION_SVG);
    REFUSE_TOGETHER(arguments, OPTION_JSON, OPTION_GRID, OPTION_SVG);
    REFUSE_TOGETHER(arguments, OPTION_GRID, OPTION_SVG);
    if (has(arguments, OPTION_LOSING) || has(arguments, OPTION_WINNING))
        return has(arguments, OPTION_LOSING) ? TAKEAWAY_LOSING_PILES : TAKEAWAY_WINNING_PILES;
    return has(arguments, OPTION_OUTCOMES) || has(arguments, OPTION_MISERE) ? TAKEAWAY_OUTCOMES
                                                                            : TAKEAWAY_NIM_VALUES;
}

Exit run_table(const Arguments *arguments) {
    TableCommand table = {arguments, open_context(arguments, 1), .listing = listing_of(arguments)};
    table.game = open_game(table.context, arguments);
    mpz_inits(table.first, table.last, NULL);
    read_pile_range(arguments->operands[1], table.first, table.last);
    if (has(arguments, OPTION_GRID) || has(arguments, OPTION_SVG))
        draw(&table);
    else
        list(&table, has(arguments, OPTION_JSON) ? write_json : write_line, &table);
    buffer_free(&table.text);
    mpz_clears(table.first, table.last, NULL);
    takeaway_game_free(table.game);
    takeaway_context_free(table.context);
    return EXIT_ANSWERED;
}
