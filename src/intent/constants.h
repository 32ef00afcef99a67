/* Constants that exact arithmetic turns into something else: the 2/3 of 2/3*n is 0, and the 0-2 of a set is
 * -2. */
#pragma once

#include "rule/syntax.h"

/* Bad input if the tree, which was parsed from the text, has one. It may be NULL. */
Status check_constants(Context *context, const char *text, const Expr *tree);
