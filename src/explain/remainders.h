/* Which remainders the infinite sets have, and why no others. */
#pragma once

#include "analysis/rule.h"
#include "explain/wording.h"

/* A sentence for each family of the set that misses some remainder mod `modulus`. */
Status write_missed_remainders(Context *context, Text *text, const MoveSet *set, uint64_t modulus);
