/* A position: its piles on their way in, and what has been asked of it. */
#pragma once

#include "base/text.h"
#include "digits/feed.h"
#include "positions/position.h"
#include "query/game.h"

struct takeaway_move {
    const takeaway_position *position;
    takeaway_move_form form;
    size_t pile;
    mpz_srcptr take, split;
    Move of_key;   /* room for those two, under an arrow rule */
    bool has_next; /* the position keeps its piles whole, or its rule needs that anyway */
    NextState next;
};

struct takeaway_position {
    takeaway_game *game;
    takeaway_keep keep;
    Position position;

    DigitFeed feed;
    uint64_t streamed_under;     /* the serial of the rule by whose cycle some pile was streamed, or 0 */
    bool streamed_for_outcome;   /* and that cycle is good only for that pile's outcome */
    bool streamed_without_moves; /* or only for its value, and not for its moves */
    bool has_stand_ins;          /* for streamed or for held piles */

    uint64_t solved_under; /* the rule's serial, or 0 */
    uint64_t listed_under; /* the same, for the list of legal moves that has got as far as `legal` */
    size_t moves_given;
    BoardMove winning, legal;
    takeaway_move given;
    Text reason;
};

static inline Context *context_of(const takeaway_position *position) {
    return &position->game->context->base;
}

/* For each change to the position. */
static inline void position_forget_answers(takeaway_position *position) {
    position->solved_under = position->listed_under = 0;
}

/* How much of the piles that are held as digits a question needs. */
typedef enum { NEEDS_WINNER, NEEDS_NIM_VALUE, NEEDS_EXPLANATION } PileNeeds;

/* Enters the position's game, and sets its solver. The serial changes whenever a solution would be stale. */
Status position_enter(takeaway_position *position, uint64_t *serial);

/* The same, and turns the held piles into numbers: whole, or as much as is needed. */
Status position_prepare(takeaway_position *position, PileNeeds needs, uint64_t *serial);

/* Bad input unless the position keeps its piles whole. */
Status require_whole(const takeaway_position *position);

/* The move as the caller sees it; NULL if none was found. */
Status give_move(takeaway_position *position, const BoardMove *move, bool found, const takeaway_move **given);
