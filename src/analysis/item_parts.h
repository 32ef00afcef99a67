/* What the items do, in a rule of one clause whose moves depend on the pile, however they are spelt. */
#pragma once

#include "analysis/rule.h"

enum {
    PART_UNKNOWN = 1,
    PART_ADDS_ALL = 2,      /* any */
    PART_ADDS_HALF = 4,     /* 1..n/2 */
    PART_ADDS_DIVISORS = 8, /* divisors */
    PART_KEEPS_HALF = 16,   /* upto n/2, or except n/2+1.. */
    PART_DROPS_PILE = 32,   /* upto n-1, or except n */
};

/* All that the rule has; PART_UNKNOWN is among them if it has anything else, or is another kind of rule. */
unsigned find_item_parts(Context *context, const Rule *rule);
