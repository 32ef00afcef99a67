/* A claim as a statement about numbers. With the formula n % 3 for the values, `value(n-1) != value` fails
 * where not (0 <= n-1 and (n-1) % 3 != n % 3). Every tree here is over the variables of the places, lasts as
 * long as the store's, and is NULL after a failure, which the store remembers. */
#pragma once

#include "proof/certificate.h"

/* Where the claim is false, or asks about a negative pile. The formula is the nim-value, or the condition for
 * losing, and takes the place of each question about the game. If it is NULL, those all name their position.
 */
const Expr *where_claim_fails(TreeStore *store, const Expr *claim, size_t piles, const Expr *formula);

/* The nim-value of a sum of so many piles, from the formula for one. */
const Expr *formula_of_sum(TreeStore *store, const Expr *formula, size_t piles);

/* The pattern's own formula, or one that lists its values if those rise and are few; else NULL. It reads `n`.
 */
const Expr *formula_of_pattern(TreeStore *store, const Pattern *pattern);
