/* A table as a grid or a plot. */
#pragma once

#include "cli/ranges.h"

/* Fails the command if it can't be drawn. */
void draw_table(const Arguments *arguments, const RangeQuestion *question, takeaway_listing listing);
