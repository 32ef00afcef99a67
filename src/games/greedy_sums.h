/* The terms of a greedy rule 1..f(last) (Schwenk; Epp and Ferguson). They start at 1, and each next one adds
 * a step: the least term H with f(H) >= the newest term. If there is none, they end. Subtract terms from a
 * pile greedily: the amounts that win are the pile itself, and each rest r that was left by a term above
 * f(r). */
#pragma once

#include "analysis/history.h"
#include "base/text.h"
#include "proof/certificate.h"

/* Lowers `best`, which starts as a pile of at least `from` >= 1, to the least winning amount from `from` on.
 */
Status lower_to_winning_amount(Context *context, const Rule *rule, mpz_srcptr from, mpz_ptr best);

/* How many terms are at most `most` >= 1. */
Status count_terms(Context *context, const Rule *rule, mpz_srcptr most, mpz_ptr count);

/* The first `most` terms, or all of them if they end sooner. `most` is below 64. */
Status first_terms(Context *context, const Rule *rule, size_t most, uint64_t *terms, size_t *count);

/* Fills in an empty certificate with what the theorem says. */
void certify_greedy_sums(const Rule *rule, Certificate *certificate);

/* The theorem in words; with `in_full`, its proof too. */
Status write_greedy_argument(Context *context, Text *text, const Rule *rule, bool misere, bool in_full);

/* Why one pile, which has a move, wins or loses. `take` is the first winning move, or NULL. */
Status write_greedy_account(Context *context, Text *text, const Rule *rule, mpz_srcptr pile, History history,
                            bool misere, mpz_srcptr take);
