/* The definition of a game with memory on one small pile: its tree, searched as plainly as can be. */
#pragma once

#include "base/interner.h"
#include "rule/reference.h"

/* It recurses once for each move. */
enum { LARGEST_REMEMBERED_PILE = 2000 };

/* Starts as (MemoryReference){context, syntax, arguments, convention}. */
typedef struct {
    Context *context;
    const Syntax *syntax;
    const Integers *arguments;
    Convention convention;
    Interner settled;
    bool *wins; /* by a settled state's number */
} MemoryReference;

void memory_reference_free(MemoryReference *reference);

/* The moves in order, of which some may exceed the pile. Release them. */
Status memory_reference_amounts(const MemoryReference *reference, uint32_t pile, uint32_t last, uint32_t turn,
                                AmountList *list);

Status memory_reference_wins(MemoryReference *reference, uint32_t pile, uint32_t last, uint32_t turn,
                             bool *wins);
