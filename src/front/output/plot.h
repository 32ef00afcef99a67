/* A table as an SVG plot. Piles are binned, so the file stays small however many there are. */
#pragma once

#include "front/output/buffer.h"
#include "front/output/survey.h"

typedef struct Plot Plot;

/* The survey's range has fewer than 2^53 piles. Release the plot with free(). */
Plot *plot_new(const Survey *survey);

/* A takeaway_row. It must be given every pile, in order. */
bool plot_row(void *plot, mpz_srcptr pile, mpz_srcptr value);

void put_plot(Buffer *buffer, const Plot *plot);
