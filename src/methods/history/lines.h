/* A table of outcomes for one pile under any rule with history, filled in only where play leads. The
 * positions that one position's moves leave lie side by side in a line of bits, so a range of moves is tried
 * 64 at a time. */
#pragma once

#include "analysis/history.h"

typedef struct Lines Lines;

Status lines_new(Context *context, const Rule *rule, Convention convention, Lines **lines);
void lines_free(Lines *lines);

Status lines_wins(Lines *lines, mpz_srcptr pile, History history, bool *wins);
