/* The parameters that placeholders and computed fields read by name. */
#pragma once

#include "formats/layout.h"
#include "front/output/report.h"

/* Starts zeroed, for none. */
typedef struct {
    Point given;          /* by --for */
    mpz_srcptr last;      /* by --last; or NULL */
    const Layout *layout; /* or NULL */
    mpz_t *fields;        /* while the input is read: the number that each of its fields has now */
} NamedValues;

/* The value that an option gives; NULL if none does. */
mpz_srcptr given_value(const NamedValues *values, const char *name);

/* Why a placeholder can't read the name; NULL if it can. */
const char *why_no_value(const NamedValues *values, const char *name);

/* For a name that a placeholder can read. */
mpz_srcptr named_value(const NamedValues *values, const char *name);
