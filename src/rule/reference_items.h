/* The definition of an item, slow and plain: the part of the reference that reads one. */
#pragma once

#include "rule/syntax.h"

/* The amounts from `first` to `last` that are being listed, for a pile. */
typedef struct {
    uint32_t pile, first, last;
    bool *is_named; /* by amount */
} Stretch;

/* Marks each amount that the item includes, and clears each that it trims. */
Status mark_item(Context *context, const Item *item, const Integers *arguments, const Stretch *stretch);
