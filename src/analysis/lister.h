/* The amounts that a subtraction game allows from a word-sized pile, whatever they depend on. */
#pragma once

#include "analysis/rule.h"
#include "analysis/runs.h"

/* The part of a clause that doesn't read the pile, as far as `limit`. */
typedef struct {
    uint64_t limit;
    Runs moves, excluded; /* the second only where there are variable items for it to trim */
} ListedClause;

/* Start one as (Lister){context, rule}. */
typedef struct {
    Context *context;
    const Rule *rule;
    ListedClause *clauses;
    Runs included, excluded, result;
} Lister;

void lister_free(Lister *lister);

/* At least as far as the pile. It lasts until the next call for that clause. */
Status lister_constants(Lister *lister, size_t clause, uint64_t pile, const ListedClause **listed);

/* A sorted list that lasts until the next call. Its last run may reach past the pile. */
Status lister_clause_moves(Lister *lister, size_t clause, uint64_t pile, Runs *moves);

/* The same, under the clause that holds at the pile. */
static inline Status lister_moves(Lister *lister, uint64_t pile, size_t *clause, Runs *moves) {
    TRY(rule_clause_at(lister->context, lister->rule, WORD(pile), clause));
    return lister_clause_moves(lister, *clause, pile, moves);
}
