/* Recognising a family in an expression of the index, as 1+2*k is `odd` and k*(k+1)/2 is `triangular`. */
#pragma once

#include "expr/expression.h"
#include "rule/family.h"

/* The term never falls, and doesn't read the pile. `size` and `offset` start as 0, and are set as an
 * ITEM_FAMILY needs them. */
bool sequence_is_family(Context *context, const Expr *term, const Integers *arguments, FamilyKind *kind,
                        mpz_ptr size, mpz_ptr offset);
