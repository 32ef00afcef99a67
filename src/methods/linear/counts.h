/* Counting the piles that satisfy a linear condition. */
#pragma once

#include "proof/certificate.h"

/* How many piles below `end` satisfy the pattern's formula. It may be undecided. */
Status count_by_formula(Context *context, const Pattern *pattern, mpz_srcptr end, mpz_ptr count);
