/* A game on so many piles as a relation between a position and the next. The automata, isl and the statement
 * for Coq all read this, and not the rule.
 *
 * On two piles, "{x,y} -> {x-2*k,y+k}" has two cases. With x' and y' for what a move leaves, one is
 * "for some k: 0 <= k and x' == x - 2*k and y' == y + k". A plain rule on several piles is their sum. */
#pragma once

#include "rule/tree_store.h"

/* A position's places are its piles; and then the last move and the number of moves made, each only if the
 * rule reads it. Those two are 0 at the opening. */
enum { MOST_PLACES = 8 };

/* The variables of a relation's trees: each place, what a move leaves there, and then those of EXPR_SOME. */
static inline unsigned place_variable(size_t place) {
    return 2 * (unsigned)place;
}

static inline unsigned next_variable(size_t place) {
    return 2 * (unsigned)place + 1;
}

/* A relation leaves the last few to its readers. */
enum { FIRST_BOUND_VARIABLE = 2 * MOST_PLACES, FIRST_SPARE_VARIABLE = MAX_VARIABLES - MOST_PLACES - 1 };

/* A bit for the variable of each EXPR_SOME in the tree, which may be NULL. */
static inline uint64_t bound_variables(const Expr *tree) {
    return tree ? (uint64_t)(tree->kind == EXPR_SOME) << tree->parameter % MAX_VARIABLES |
                      bound_variables(tree->left) | bound_variables(tree->right)
                : 0;
}

typedef struct {
    unsigned
        changed; /* a bit for each place that it may change; its condition reads only their next values */
    const Expr *condition;
} MoveCase;

/* There is a move from one position to another if they differ, neither has a negative place, the game hasn't
 * ended, and some case holds. Its trees read no parameter, and nothing but variables. */
typedef struct {
    size_t piles, places;
    const Expr *has_ended; /* NULL without `until` */
    MoveCase *cases;
    size_t count;
} Relation;

/* It lasts as long as the store's trees. It is undecided if the rule splits piles, has too many places, or
 * names a set that no prover reads. */
Status relation_of(TreeStore *store, Definition game, size_t piles, Relation *relation);

/* A tree from parse_about_piles(), over the variables of the places. It may still read `value` and `losing`.
 * NULL after a failure, which the store remembers. */
const Expr *about_places(TreeStore *store, const Expr *tree, size_t piles);
