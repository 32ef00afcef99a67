/* The definition of each game, slow and plain. It reads the rule as written, and shares no shortcut with the
 * normal form or the strategies. Piles are small. */
#pragma once

#include "base/interner.h"
#include "rule/arrows/forms.h"
#include "rule/question.h"
#include "rule/state.h"

/* A clause's amounts, in order. Where they don't depend on the pile, they are listed only once. */
typedef struct {
    uint32_t *amounts;
    size_t count;
    uint32_t listed_to;
} AmountList;

/* Starts as (Reference){context, syntax, arguments, convention}. */
typedef struct {
    Context *context;
    const Syntax *syntax;
    const Integers *arguments;
    Convention convention;
    /* Any state can be settled by going through its tree. */
    Interner settled;
    bool *wins;       /* by a settled state's number */
    MoveForms *forms; /* of an arrow rule */
    Integers piles;

    /* Where a pile is a game by itself, a table of the first piles is quicker. Misère play of a game that
    splits piles has none. */
    uint32_t *values; /* nim-values; in misère play 0 loses and 1 wins */
    uint32_t count;

    AmountList *lists; /* by clause */
    bool *is_named;    /* by amount */
    uint32_t *reached; /* by value: 1 + the last pile that had a move to it */
    uint32_t bound;    /* a power of two above every value, and so above every XOR of two */
} Reference;

void reference_free(Reference *reference);

/* It recurses once for each move, so no state may hold more counters than this. */
enum { LARGEST_TREE = 2000 };

/* Whether the player to move wins. */
Status reference_wins(Reference *reference, Key state, bool *wins);

/* The value at the opening, from the table where there is one; else 0 loses and 1 wins. */
Status reference_value(Reference *reference, const uint32_t *piles, uint32_t *value);

/* Appends the value of pile `count`. */
Status reference_step(Reference *reference);

/* A subtraction game's amounts: those of the first clause that holds. Some may exceed the pile. They last
 * until the next call. */
Status reference_amounts(Reference *reference, uint32_t pile, AmountList *result);

/* The same for a rule that may read `last` or `turn`. The caller releases them. */
Status reference_amounts_after(const Reference *reference, uint32_t pile, History history, AmountList *list);

/* Whether one may take `take` from `pile` and split off `split`, the smaller part or 0. */
Status reference_allows(Reference *reference, uint32_t pile, uint32_t take, uint32_t split, bool *allowed);
