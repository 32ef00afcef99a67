/* Items that look like moves but give none. To drop one in silence would answer another game. */
#pragma once

#include "rule/syntax.h"

typedef enum {
    FLAW_NONE,
    FLAW_ADDS,         /* to every large pile, as `to n+1` and `-n` do */
    FLAW_ADDS_IN_PART, /* as `to n-1..n+1` does */
    FLAW_EXCEEDS,      /* every pile above 1, as `2^n` does */
    FLAW_REVERSED,     /* a range such as `to n-1..n-3` */
    FLAW_PASSES,       /* `to n` */
} Flaw;

typedef struct {
    Flaw flaw;
    const Item *item;
} DeadItem;

/* The first item that is flawed under these arguments, and not just through them. */
Status find_dead_item(Context *context, const Syntax *syntax, const Integers *arguments, DeadItem *found);
