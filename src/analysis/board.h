/* A state (rule/state.h) whose numbers have any size, and the moves from it under any type of game. */
#pragma once

#include "analysis/arrows/ordered_moves.h"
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
} Change;

/* Starts zeroed. */
typedef struct {
    Change *changes;
    size_t count, initialised;
    bool splits; /* one pile gives way to any number of parts, and no other changes */
    size_t split_pile;
    Piles parts;
} NextState;

void next_state_free(Context *context, NextState *next);

/* One of the piles that it has, counted from 0; false past the last. */
bool next_state_pile(const Board *board, const NextState *next, size_t index, mpz_ptr pile);

Status board_enter(Context *context, Board *board, const NextState *next);

/* How players and methods name a move, which also puts moves in order. Under a plain rule that is by its
 * amount and its split, and under an arrow rule by a key. Starts zeroed, but for move_init(). */
typedef struct {
    size_t pile; /* its index; or that of the first pile of its game, from which the key counts */
    Move move;
    KeyCursor cursor;
    size_t width; /* in a sum, all moves that change so many piles come before those that change more */
} BoardMove;

void board_move_clear(Context *context, BoardMove *move);

/* Puts it before all moves in the game that starts at this pile. */
static inline void board_move_rewind(BoardMove *move, size_t pile, size_t width) {
    move->pile = pile;
    move->width = width;
    move_rewind(&move->move);
    cursor_rewind(&move->cursor);
}

/* The state that a legal move leads to. */
Status find_next_state(Context *context, const Rule *rule, const Board *board, const BoardMove *move,
                       NextState *next);

/* All that the moves in one pile can depend on. */
typedef struct {
    mpz_srcptr pile;
    History history;
} PileState;

/* A type of plain game owns its legal moves. */
typedef struct {
    /* Raises `move` to the first legal one, itself or later. */
    Status (*next_move)(Context *context, const Rule *rule, PileState state, Move *move, bool *found);
    /* Bad input, with the reason, unless the move is legal. It takes no more than the pile. */
    Status (*check_move)(Context *context, const Rule *rule, PileState state, const Move *move);
} GameType;

/* For the types' `check_move`, where no move splits: bad input unless the move just takes something. */
Status check_plain_move(Context *context, const Move *move);

/* For the types' `next_move`: where any amount up to `most` may be taken. */
bool next_plain_move(mpz_srcptr most, Move *move);
