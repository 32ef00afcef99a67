/* A table as a grid for the eye, or as an SVG plot. */
#pragma once

#include "front/output/buffer.h"

/* What a picture needs to know of a table before it draws the first pile. */
typedef struct {
    const char *rule;
    bool misere, outcomes;
    const takeaway_box *box;        /* of one pile or two */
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

/* With no `columns`, a row is one period, if that is known and fits a screen. Two piles have a row for each
 * size of the first, and `columns` is how many the second has. It writes the heading. */
Grid grid_start(const Survey *survey, uint64_t columns, bool colour, Buffer *buffer);

/* True once a row is complete. */
bool grid_put(const Grid *grid, const mpz_srcptr *piles, mpz_srcptr value);

/* Piles are binned, so the file stays small however many there are. */
typedef struct Plot Plot;

/* The survey's range has fewer than 2^53 piles. Release the plot with free(). */
Plot *plot_new(const Survey *survey);

/* A takeaway_box_row. It must be given every pile, in order. */
bool plot_row(void *plot, const mpz_srcptr *piles, mpz_srcptr value);

void put_plot(Buffer *buffer, const Plot *plot);

/* The same three for two piles. For outcomes, it needs only the positions that lose. */
typedef struct Plane Plane;
Plane *plane_new(const Survey *survey);
bool plane_row(void *plane, const mpz_srcptr *piles, mpz_srcptr value);
void put_plane(Buffer *buffer, const Plane *plane);
