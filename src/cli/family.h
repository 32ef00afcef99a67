/* verify's attempt at many points of --for at once, before it sweeps them. */
#pragma once

#include "cli/points.h"

typedef struct {
    const Arguments *arguments;
    mpz_srcptr upto;
    Points points;
    bool is_endless;
    double deadline; /* of an endless search, by seconds_now(); else 0 */
    Buffer obstacle; /* why the whole family isn't proved at once */
} FamilySearch;

void family_open(FamilySearch *family, const Arguments *arguments, mpz_srcptr upto);
void family_close(FamilySearch *family);

/* False if it has no verdict. It reports no bad input: the sweep will, with its place. */
bool verify_family(FamilySearch *family, Buffer *output, Exit *exit);

/* Fills in the names, and why a search was cut off. */
Exit put_family_summary(Buffer *output, const FamilySearch *family, SweepSummary summary);
