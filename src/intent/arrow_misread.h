/* The slips that tuples, arrows and `until` invite, where the text would be read as another game. Each is bad
 * input, with the way out. */
#pragma once

#include "rule/arrows/arrows.h"

Status check_places(Context *context, const char *text, const ArrowRule *rule, const Result *result);

/* For a rule that can only take, whose `until` has this condition. */
Status check_target(Context *context, const Expr *until);

/* A list such as [1,2],[2,1], which would be read as the amounts 1 and 2. */
Status check_groups(Context *context, const char *text);
