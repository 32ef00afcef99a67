/* A fixed set whose moves share a factor, and the set without it. */
#pragma once

#include "analysis/rule.h"

/* The greatest number that is seen to divide every move; 1 or 0 if there is none to use. */
void rule_common_factor(const Rule *rule, mpz_ptr factor);

/* Makes `quotient`, which is new from rule_init(), the rule with each move divided by that factor,
 * which it borrows. */
Status rule_divide(Context *context, const Rule *rule, mpz_srcptr factor, Rule *quotient);
