/* A rule with history whose opening was forgotten: in `1..2*last` nobody can start, and every pile would
 * lose.
 */
#pragma once

#include "analysis/rule.h"

/* Bad input if the opener has no move where later players would, whatever the parameters are. */
Status require_opening(Context *context, const Rule *rule);
