/* A tree as text that parses back to it. */
#pragma once

#include "base/text.h"
#include "expr/expression.h"

/* The tree reads no parameter. `names` has one for each variable that it reads, by number. */
void expr_print_named(const Expr *expr, const char *const *names, Text *text);

static inline void expr_print(const Expr *expr, Text *text) {
    expr_print_named(expr, NULL, text);
}
