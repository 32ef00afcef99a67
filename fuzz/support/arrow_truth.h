/* The truth about positions of modelled games, from the whole graph of their moves. */
#pragma once

#include "support/arrow_model.h"

/* A sum of up to two kinds of game. The first kind has the first `boundary` piles. */
typedef struct {
    int count, boundary, piles[MOST_MODEL_PILES];
} Spot;

/* Moves are in order when their keys are. */
typedef struct {
    int key[4 + 2 * MOST_MODEL_PILES];
    Spot after;
    bool is_too_large;
} SpotMove;

enum { NOT_KNOWN = -1 };

typedef struct {
    Spot spot;
    int first_move, move_count; /* the count is NOT_KNOWN for a position that was left out */
    int length, nim_value;      /* or NOT_KNOWN, as where play can go on for ever */
    bool wins;
} Fact;

/* Starts with its first two set. */
typedef struct {
    const ArrowModel *models[2];
    bool misere;
    Fact *facts;
    int *slots, *targets;
    int count, target_count;
    bool is_whole; /* no position was left out, so those with no length are draws */
    SpotMove *moves;
    int move_count;
} Truth;

void truth_free(Truth *truth);

/* Lists a position's moves in `moves`, in order, each once. */
void truth_list_moves(Truth *truth, const Spot *spot);

/* It adds the position, if that is new. */
const Fact *truth_about(Truth *truth, const Spot *spot);

/* Works out the positions that have been added, and those that they reach. */
void truth_settle(Truth *truth);

/* Puts the piles of each game of one pile in order, since that changes nothing. */
Spot sorted_spot(const Truth *truth, Spot spot);
