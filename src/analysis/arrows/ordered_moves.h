/* The legal moves under an arrow rule, in order, from piles of any size. */
#pragma once

#include "analysis/arrows/move_keys.h"

/* What a cursor's list holds. */
typedef enum {
    LISTS_NOTHING_YET,
    LISTS_LEGAL_MOVES,
    LISTS_TOO_MANY, /* so each next one is sought by itself */
    LISTS_FIRST_WINNING_MOVE,
    LISTS_WINNING_MOVES,
} CursorListing;

/* A place in the order of one position's moves. Starts zeroed. */
typedef struct {
    MoveKey key;
    CursorListing listing;
    MoveKeys list;
    /* For a list of winning moves: one that was given out of order, and whether one was left undecided. */
    MoveKey given_early;
    bool has_passed_over;
} KeyCursor;

/* Puts it before all moves, of any position. */
static inline void cursor_rewind(KeyCursor *cursor) {
    cursor->key.count = cursor->given_early.count = 0;
    cursor->listing = LISTS_NOTHING_YET;
    cursor->has_passed_over = false;
}

void cursor_free(Context *context, KeyCursor *cursor);

/* Moves the cursor on to the next legal move. */
Status next_legal_key(MoveForms *forms, const Integers *piles, KeyCursor *cursor, bool *found);

Status is_legal_key(MoveForms *forms, const Integers *piles, const MoveKey *key, bool *is_legal);
