/* A table as a grid for the eye, or as an SVG plot. */
#pragma once

#include "front/output/buffer.h"

/* What a picture needs to know of a table before it draws the first pile. */
typedef struct {
    const char *rule;
    bool misere, outcomes;
    mpz_srcptr first, last;
    const char *period, *preperiod; /* NULL if none is known */
    bool aperiodic;
    mpz_t least, most; /* of the values */
} Survey;

/* A losing pile stands in brackets, so that it shows without colour too. */
typedef struct {
    const Survey *survey;
    uint64_t columns;
    bool colour;
    int label_width, cell_width;
    Buffer *text;
} Grid;

/* With no `columns`, a row is one period, if that is known and fits a screen. It writes the heading. */
Grid grid_start(const Survey *survey, uint64_t columns, bool colour, Buffer *buffer);

/* True once a row is complete. */
bool grid_put(const Grid *grid, mpz_srcptr pile, mpz_srcptr value);

/* Piles are binned, so the file stays small however many there are. */
typedef struct Plot Plot;

/* The survey's range has fewer than 2^53 piles. Release the plot with free(). */
Plot *plot_new(const Survey *survey);

/* A takeaway_row. It must be given every pile, in order. */
bool plot_row(void *plot, mpz_srcptr pile, mpz_srcptr value);

void put_plot(Buffer *buffer, const Plot *plot);
