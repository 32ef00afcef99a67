/* What the periodic theorems share: values that come in stripes, such as 0 0 1 1 0 0 1 1 2. */
#pragma once

#include "games/theorem.h"

/* Counts the piles below `end` whose remainder mod `modulus` is below `limit`, and within that lies in the
 * first `width` of every `stride`. */
void count_striped(mpz_ptr count, mpz_srcptr end, mpz_srcptr modulus, mpz_srcptr limit, mpz_srcptr stride,
                   mpz_srcptr width);

/* The next three are for values that come in blocks of `width`, as 0 0 1 1 2 2 does for a width of 2. The
 * value is `rest` / `width`, where `rest` is the pile or its remainder. The first two take over that tree. */
Expr *blocks_formula(ExprBuilder *builder, Expr *rest, mpz_srcptr width, bool of_values);
Expr *blocks_winning_take(ExprBuilder *builder, Expr *rest, mpz_srcptr width);
Status count_blocks(ValueCounts *counts, mpz_srcptr end, mpz_srcptr width, mpz_srcptr times);

/* For values that go round 0 to `count` - 1 until the period's last pile, which has the value `count`: 0 1 0
 * 1 2 has a count of 2. That pile is the form's b. A period of at most 3 has no such last pile. */
Expr *counting_formula(ExprBuilder *builder, const ClosedForm *form, uint64_t count, bool of_values);
