/* The game tree of a small position, by the definition of each game and no shortcut. */
#pragma once

#include "base/interner.h"
#include "support/harness.h"

enum { MOST_TREE_PILES = 20, MOST_TREE_GAMES = 3, BOTH = MOST_TREE_PILES };

typedef struct {
    uint16_t size, game;
} TreePile;

typedef struct {
    TreePile piles[MOST_TREE_PILES];
    uint16_t count, last, moves_made;
} TreeState;

typedef struct {
    uint16_t pile, take, split;
} TreeMove;

/* Starts as (Tree){subject, misere}; the subject's game is game 0. */
typedef struct {
    Subject subject;
    bool misere;
    takeaway_game *others[MOST_TREE_GAMES - 1];
    Interner keys;
    uint32_t *notes; /* by a key's number: what has been worked out */
} Tree;

static inline takeaway_game *tree_game(const Tree *tree, uint16_t game) {
    return game ? tree->others[game - 1] : tree->subject.game;
}

/* It closes the subject too. */
void tree_close(Tree *tree);

/* From the zero move, steps through every option that fits, legal or not, in the order of winning moves. */
bool tree_step(const Tree *tree, const TreeState *state, TreeMove *option);
bool tree_allows(Tree *tree, const TreeState *state, TreeMove option);

/* The piles keep their order, and a part that is split off follows its pile. */
TreeState tree_after(const Tree *tree, TreeState state, TreeMove option);

bool tree_wins(Tree *tree, TreeState state);
uint32_t tree_length(Tree *tree, TreeState state);

/* Rules with history. Each gives the opener a move. */
void draw_greedy_reach(Input *input, Buffer *text);
void draw_bounded_history(Input *input, Buffer *text);
void draw_history_rule(Input *input, Buffer *text);
