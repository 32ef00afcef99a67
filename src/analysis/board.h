/* A state (rule/state.h) whose numbers have any size, and the moves from it under any type of game. */
#pragma once

#include "analysis/history.h"
#include "analysis/piles.h"

typedef struct {
    Piles piles;
    mpz_t last;
    uint64_t moves_made;
} Board;

static inline History board_history(const Board *board) {
    return (History){board->last, board->moves_made};
}

/* A move is the state that it leads to. That is kept as the places at which it differs, in order, since a
 * state may have a million piles. */
typedef struct {
    size_t place;
    mpz_t number;
    bool is_new; /* a pile that was split off; it goes in after that place */
} Change;

/* Starts zeroed. */
typedef struct {
    Change *changes;
    size_t count, initialised;
} NextState;

void next_state_free(Context *context, NextState *next);

/* One of the piles that it has, counted from 0; false past the last. */
bool next_state_pile(const Board *board, const NextState *next, size_t index, mpz_ptr pile);

Status board_enter(Context *context, Board *board, const NextState *next);

#define BOTH_PILES TAKEAWAY_BOTH_PILES

/* How players and methods name a move, which also puts moves in order. */
typedef struct {
    size_t pile; /* its index, or BOTH_PILES */
    Move move;
} BoardMove;

/* The state that a legal move leads to. */
Status find_next_state(Context *context, const Syntax *syntax, const Board *board, const BoardMove *move,
                       NextState *next);

/* All that the moves in one pile can depend on. */
typedef struct {
    mpz_srcptr pile; /* for a move on both piles, the smaller */
    History history;
    mpz_srcptr other; /* in a game of two piles */
    bool is_first;
} PileState;

/* A type of game owns its legal moves. */
typedef struct {
    const char *name;

    bool moves_on_both_piles;
    /* Raises `move` to the first legal one, itself or later. */
    Status (*next_move)(Context *context, const Rule *rule, PileState state, Move *move, bool *found);
    /* Bad input, with the reason, unless the move is legal. It takes no more than the pile. */
    Status (*check_move)(Context *context, const Rule *rule, PileState state, const Move *move);
} GameType;

/* For the types' `check_move`, where no move splits: bad input unless the move just takes something. */
Status check_plain_move(Context *context, const Move *move);

/* For the types' `next_move`: where any amount up to `most` may be taken. */
bool next_plain_move(mpz_srcptr most, Move *move);
