/* Recognising one expression in another spelling. */
#pragma once

#include "base/spans.h"
#include "expr/expression.h"

/* Whether they are the same tree. Either may be NULL. */
bool expr_equal(const Expr *a, const Expr *b);

/* The values from 0 up that a comparison with constants allows a number to take. Starts zeroed; free its
 * spans. */
typedef struct {
    const Expr *subject;
    Spans allowed;
    bool is_whole; /* the subject is never negative */
} Constraint;

/* Reads the condition, or with `negated` its opposite, if it is such a comparison. Values that the subject
 * can't take may be left out. */
Status expr_constraint(Context *context, const Expr *condition, bool negated, const Integers *arguments,
                       Constraint *constraint, bool *is_read);

/* Whether two conditions are the same but for the spelling of constants, the order of commuting operands and
 * the placing of negations. False means only that they don't look alike. */
Status expr_same_condition(Context *context, const Expr *a, const Expr *b, const Integers *arguments,
                           bool *same);
