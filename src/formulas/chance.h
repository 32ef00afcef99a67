/* Telling a fit from chance. */
#pragma once

#include "formulas/rows.h"

/* The most that a formula may cost, if its fitting the rows is to mean anything; 0 if no fit would. */
Status dearest_beyond_chance(const Rows *rows, unsigned *price);
