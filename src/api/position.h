/* Positions, as the library sees them. */
#pragma once

#include "api/game.h"

#include "strategy/position/position.h"

/* A pile that is still decimal text, since it isn't known yet what will be needed of it. */
typedef struct {
    size_t index, start, length;
} HeldPile;

/* Piles on their way in. Starts zeroed, but for its integers. */
typedef struct {
    char *digits; /* the held piles', then those of the pile being fed, without leading zeros */
    size_t start, length;
    bool is_fed;
    HeldPile *held;
    size_t held_count;

    /* A pile that outgrows a block is reduced as it comes, by this cycle. */
    size_t block;
    const Cycle *stream;
    Reducer reducer;
    mpz_t residue; /* where the modulus is beyond a word */

    uint64_t reduced_under; /* the rule by whose cycle some pile was streamed, or 0 */
    bool outcome_only;      /* and that cycle is good only for that pile's outcome */
} Intake;

struct takeaway_move {
    size_t pile;
    mpz_srcptr take, split;
};

struct takeaway_position {
    takeaway_game *game;
    takeaway_keep keep;
    Position position;
    Intake intake;

    uint64_t solved_under; /* the rule's serial, or 0 */
    size_t moves_given;
    PositionMove cursor, legal;
    takeaway_move move;

    Text reason;
};

static inline Context *context_of(const takeaway_position *position) {
    return &position->game->context->base;
}

/* Enters the game, and turns the held piles into numbers: whole, or as much as the question needs. */
Status position_prepare(takeaway_position *position, bool for_value, Instance **instance);

/* Bad input unless the position keeps its piles whole. */
Status require_whole(const takeaway_position *position);
