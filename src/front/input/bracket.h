/* Lists: [3, 5], {3, 5} and (3, 5). */
#pragma once

#include "front/input/scanner.h"

/* Whether a '(' at `ahead` opens a list, as in (3, 5), and not arithmetic, as in (9/2) or (max(3,4)). */
bool at_tuple(Source *source, size_t ahead);

/* Whether a list of any kind opens at `ahead`. */
bool at_list(Source *source, size_t ahead);

/* At a bracket: steps over it. */
bool take_bracket(Scanner *scanner, int bracket);
