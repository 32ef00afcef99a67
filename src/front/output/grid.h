/* A table in rows for the eye. A losing pile stands in brackets, so that it shows without colour too. */
#pragma once

#include "front/output/buffer.h"
#include "front/output/survey.h"

typedef struct {
    const Survey *survey;
    uint64_t columns;
    bool colour;
    int label_width, cell_width;
} Grid;

/* With no `columns`, a row is one period, if that is known and fits a screen. It writes the heading. */
Grid grid_start(const Survey *survey, uint64_t columns, bool colour, Buffer *buffer);

/* True once a row is complete. */
bool grid_put(const Grid *grid, mpz_srcptr pile, mpz_srcptr value, Buffer *buffer);
