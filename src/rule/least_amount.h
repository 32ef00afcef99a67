/* What a formula shows about sets of amounts that are too large to list. It reads the pile only in tests of
 * the pile alone. Where the scope has no pile, such a test may go either way. */
#pragma once

#include "rule/formula.h"

/* Raises `amount` >= 1 in steps of `step` < 2^32 to the first at which the formula holds, or else doesn't.
 * From 3 in steps of 4, `squares` gives MEMBER_NONE, and `primes except 3` finds 7. */
Status least_amount(Context *context, const Formula *formula, const Scope *scope, bool holds, uint64_t step,
                    mpz_ptr amount, Finding *finding);

/* A number that no amount exceeds, which is the largest amount as far as the formula shows; or `most` + 1, if
 * none up to `most` < 2^59 is found. */
Status largest_amount(Context *context, const Formula *formula, const Scope *scope, uint64_t most,
                      uint64_t *largest);

/* Lists the amounts up to `last`, or all of them if that is NULL, unless it takes more than so many tries. */
Status list_if_few(Context *context, const Formula *formula, const Scope *scope, mpz_srcptr last,
                   uint64_t tries, Spans *amounts, bool *is_listed);
