/* A whole Coq file for a linear claim on one pile: about a family of rules, or about one rule. */
#pragma once

#include "base/text.h"
#include "parse/parameters.h"
#include "proof/linear_claims.h"

/* Fills an empty text with a file that states and proves the claim; or for one rule, that it first fails at
 * `counterexample`, which may be NULL. It is undecided if the claim's own induction doesn't show that. */
Status write_coq_family(Text *text, const LinearClaim *claim, const Parameters *parameters,
                        mpz_srcptr counterexample);
