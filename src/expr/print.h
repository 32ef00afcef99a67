/* A tree as text that parses back to it. */
#pragma once

#include "base/text.h"
#include "expr/expression.h"

/* The tree reads no parameter. */
void expr_print(const Expr *expr, Text *text);
