/* The terms of a greedy rule 1..f(last) (Schwenk; Epp and Ferguson). They start at 1, and each next one adds
 * a step: the least term H with f(H) >= the newest term. If there is none, they end. Subtract terms from a
 * pile greedily: the amounts that win are the pile itself, and each rest r that was left by a term above
 * f(r). */
#pragma once

#include "analysis/memory.h"

/* Lowers `best`, which starts as a pile of at least `from` >= 1, to the least winning amount from `from` on.
 */
Status lower_to_winning_amount(Context *context, const Rule *rule, mpz_srcptr from, mpz_ptr best);

/* How many terms are at most `most` >= 1. */
Status count_terms(Context *context, const Rule *rule, mpz_srcptr most, mpz_ptr count);
