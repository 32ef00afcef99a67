/* A position as the players see it, and the legal moves in it under any type of game. */
#pragma once

#include "analysis/memory.h"
#include "analysis/piles.h"

typedef struct {
    Piles piles;
    mpz_t last; /* these two stay 0 unless the game remembers them */
    uint64_t moves_made;
} Board;

static inline Memory board_memory(const Board *board) {
    return (Memory){board->last, board->moves_made};
}

#define BOTH_PILES TAKEAWAY_BOTH_PILES

typedef struct {
    size_t pile; /* its index, or BOTH_PILES */
    Move move;
} BoardMove;

/* All that the moves in one pile can depend on. */
typedef struct {
    mpz_srcptr pile;
    Memory memory;
    mpz_srcptr other; /* in a game of two piles */
    bool is_first;
} PileState;

/* A type of game owns its legal moves and its play. */
typedef struct {
    const char *name;
    size_t pile_count; /* 0 for any number */
    bool moves_on_both_piles;
    /* Raises `move` to the first legal one, itself or later. */
    Status (*next_move)(Context *context, const Rule *rule, PileState state, Move *move, bool *found);
    /* Bad input, with the reason, unless the move is legal. It takes no more than the pile. */
    Status (*check_move)(Context *context, const Rule *rule, PileState state, const Move *move);
    /* Makes a legal move. */
    Status (*play)(Context *context, const Rule *rule, Board *board, const BoardMove *move);
} GameType;

/* For the types' `play`: takes from one pile, and puts a part that is split off after it. */
Status board_take(Context *context, const Rule *rule, Board *board, const BoardMove *move);

/* For the types' `check_move`, where no move splits: bad input unless the move just takes something. */
Status check_plain_move(Context *context, const Move *move);

/* For the types' `next_move`: where any amount up to `most` may be taken. */
bool next_plain_move(mpz_srcptr most, Move *move);
