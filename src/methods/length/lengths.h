/* How many moves one pile's game lasts, when the winner hurries and the loser stalls. */
#pragma once

#include "analysis/history.h"

typedef struct Lengths Lengths;

/* The rule has one of the PILE_SHAPES or the HISTORY_SHAPES. */
Status lengths_new(Context *context, const Rule *rule, Convention convention, Lengths **lengths);
void lengths_free(Lengths *lengths);

/* The output doesn't alias the pile. */
Status length_of(Lengths *lengths, mpz_srcptr pile, History history, mpz_ptr length);
