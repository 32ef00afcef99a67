/* A strategy in words, as the proof of a formula. */
#pragma once

#include "formulas/search.h"
#include "rule/question.h"

/* The checker has accepted both sets of cases. Each is over the columns of its table. */
typedef struct {
    Question question;
    size_t piles;
    const Rows *move_rows, *gap_rows;
    const Cases *moves;
    const Cases *gaps; /* or NULL */
} Advice;

void write_advice(Text *text, const Advice *advice);
