#include "front/output/picture.h"

#include <stdlib.h>

enum { USUAL_COLUMNS = 10, MOST_PERIOD_COLUMNS = 100 };

static int width_of(mpz_srcptr number) {
    return gmp_snprintf(NULL, 0, "%Zd", number);
}

static int wider(int a, int b) {
    return a > b ? a : b;
}

Grid grid_start(const Survey *survey, uint64_t columns, bool colour, Buffer *buffer) {
    const uint64_t period = survey->period ? strtoull(survey->period, NULL, 10) : 0;
    if (!columns)
        columns = period > 1 && period <= MOST_PERIOD_COLUMNS ? period : USUAL_COLUMNS;
    const takeaway_box *const box = survey->box;
    const char *const corner = box->piles == 2 ? "x\\y" : "+";
    BIG_NUMBER(heading);
    if (box->piles == 2)
        mpz_set(heading, box->first[1]);
    mpz_add_ui(heading, heading, columns - 1);
    const Grid grid = {survey,
                       columns,
                       colour,
                       wider(width_of(*box->last), (int)strlen(corner)),
                       wider(width_of(survey->most), width_of(heading)),
                       buffer};
    put_format(buffer, "%*s |", grid.label_width, corner);
    mpz_sub_ui(heading, heading, columns - 1);
    for (uint64_t column = 0; column < columns; column++, mpz_add_ui(heading, heading, 1))
        put_format(buffer, "%s%*Zd", column ? "  " : " ", grid.cell_width, heading);
    put_char(buffer, '\n');
    const size_t rule_length = (size_t)grid.label_width + 1 + columns * (size_t)(grid.cell_width + 2);
    for (size_t i = 0; i <= rule_length; i++)
        put_char(buffer, i == (size_t)grid.label_width + 1 ? '+' : '-');
    put_char(buffer, '\n');
    return grid;
}

bool grid_put(const Grid *grid, const mpz_srcptr *piles, mpz_srcptr value) {
    Buffer *const buffer = grid->text;
    const takeaway_box *const box = grid->survey->box;
    const size_t across = box->piles - 1;
    const uint64_t column = across ? 0 : mpz_fdiv_ui(*piles, grid->columns);
    if ((!across && column == 0) || mpz_cmp(piles[across], box->first[across]) == 0) {
        BIG_NUMBER(start);
        mpz_sub_ui(start, *piles, column);
        put_format(buffer, "%*Zd |%*s", grid->label_width, start, (int)column * (grid->cell_width + 2), "");
    }
    const bool ends_row =
        (!across && column + 1 == grid->columns) || mpz_cmp(piles[across], box->last[across]) == 0;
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
