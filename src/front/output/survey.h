/* What a picture needs to know of a table before it draws the first pile. */
#pragma once

#include "takeaway.h"

typedef struct {
    const char *rule;
    bool misere, outcomes;
    mpz_srcptr first, last;
    const char *period, *preperiod; /* NULL if none is known */
    bool aperiodic;
    mpz_t least, most; /* of the values */
    bool has_values;
} Survey;

/* A takeaway_row that takes in each value. */
bool survey_row(void *survey, mpz_srcptr pile, mpz_srcptr value);
