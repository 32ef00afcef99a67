/* The amounts that a subtraction game allows from a word-sized pile, whatever they depend on. */
#pragma once

#include "analysis/item.h"
#include "analysis/rule.h"
#include "analysis/runs.h"

/* Start one as (Lister){context, rule}. */
typedef struct {
    Context *context;
    const Rule *rule;
    uint64_t limit;  /* how far the constants are listed */
    Runs *constants; /* two a clause: included and excluded, or for a constant set its members and nothing */
    Runs included, excluded, result;
    ItemSpan span; /* initialised with the constants */
} Lister;

void lister_free(Lister *lister);

/* A sorted list that lasts until the next call. Its last run may reach past the pile. */
Status lister_moves(Lister *lister, uint64_t pile, size_t *clause, Runs *moves);
