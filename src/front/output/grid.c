#include "front/output/picture.h"

#include <stdlib.h>

enum { USUAL_COLUMNS = 10, MOST_PERIOD_COLUMNS = 100 };

static int width_of(mpz_srcptr number) {
    return gmp_snprintf(NULL, 0, "%Zd", number);
}

Grid grid_start(const Survey *survey, uint64_t columns, bool colour, Buffer *buffer) {
    const uint64_t period = survey->period ? strtoull(survey->period, NULL, 10) : 0;
    if (!columns)
        columns = period > 1 && period <= MOST_PERIOD_COLUMNS ? period : USUAL_COLUMNS;
    const int value_width = width_of(survey->most);
    const int heading_width = gmp_snprintf(NULL, 0, "%lu", columns - 1);
    const Grid grid = {survey,
                       columns,
                       colour,
                       width_of(survey->last),
                       value_width > heading_width ? value_width : heading_width,
                       buffer};
    put_format(buffer, "%*s |", grid.label_width, "+");
    for (uint64_t column = 0; column < columns; column++)
        put_format(buffer, "%s%*lu", column ? "  " : " ", grid.cell_width, column);
    put_char(buffer, '\n');
    const size_t rule_length = (size_t)grid.label_width + 1 + columns * (size_t)(grid.cell_width + 2);
    for (size_t i = 0; i <= rule_length; i++)
        put_char(buffer, i == (size_t)grid.label_width + 1 ? '+' : '-');
    put_char(buffer, '\n');
    return grid;
}

bool grid_put(const Grid *grid, mpz_srcptr pile, mpz_srcptr value) {
    Buffer *const buffer = grid->text;
    const uint64_t column = mpz_fdiv_ui(pile, grid->columns);
    if (column == 0 || mpz_cmp(pile, grid->survey->first) == 0) {
        BIG_NUMBER(start);
        mpz_sub_ui(start, pile, column);
        put_format(buffer, "%*Zd |%*s", grid->label_width, start, (int)column * (grid->cell_width + 2), "");
    }
    const bool ends_row = column + 1 == grid->columns || mpz_cmp(pile, grid->survey->last) == 0;
    const bool outcomes = grid->survey->outcomes;
    if (mpz_sgn(value) == 0)
        put_format(buffer, "%*s%s[%c]%s", grid->cell_width - 1, "", grid->colour ? "\033[1;31m" : "",
                   outcomes ? 'L' : '0', grid->colour ? "\033[0m" : "");
    else if (outcomes)
        put_format(buffer, " %*s%s", grid->cell_width, "W", ends_row ? "" : " ");
    else
        put_format(buffer, " %*Zd%s", grid->cell_width, value, ends_row ? "" : " ");
    if (ends_row)
        put_char(buffer, '\n');
    return ends_row;
}
