/* Recognising one expression in another spelling. */
#pragma once

#include "expr/expression.h"

/* Whether they are the same tree. Either may be NULL. */
bool expr_equal(const Expr *a, const Expr *b);

/* Whether two conditions are the same but for the spelling of constants, the order of commuting operands and
 * the placing of negations. False means only that they don't look alike. */
Status expr_same_condition(Context *context, const Expr *a, const Expr *b, const Integers *arguments,
                           bool *same);
