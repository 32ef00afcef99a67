/* The variables that a text may name: a head's piles, the letters of its loops, and the index. */
#pragma once

#include "parse/parser.h"

enum { NO_VARIABLE = MAX_VARIABLES };

struct Names {
    Token words[MAX_VARIABLES]; /* by variable; one that has no name is empty */
    uint32_t count;
    uint64_t hidden;    /* a bit for each that can't be read here */
    uint64_t implicit;  /* and for each of x, y, z and w that no head gave; a loop may take such a name */
    uint64_t ambiguous; /* and for each of those that a head gives to another pile */
    uint32_t own_pile;  /* the one that a bare `divisors` or `digits` means, or NO_VARIABLE */
    uint32_t index;     /* NO_VARIABLE until k or i has been met */
    bool may_add_index;
};

static inline Names names_start(void) {
    return (Names){.own_pile = NO_VARIABLE, .index = NO_VARIABLE};
}

/* A new variable. `word` is NULL for one with no name, and is else checked to be a letter that is free. */
Status names_add(Parser *parser, const Token *word, uint32_t *variable);

/* Adds so many piles, and calls the first four x, y, z and w. With `yields`, a parameter keeps such a name.
 */
Status names_add_piles(Parser *parser, size_t count, bool yields);

/* The variable that the parser's token names, or NO_VARIABLE. It adds the index where that is allowed. */
Status names_find(Parser *parser, uint32_t *variable);

Status tree_variable(Parser *parser, uint32_t variable, size_t offset, Expr **tree);
