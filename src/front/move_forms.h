/* Which forms of move a game has besides taking from one pile, so that a player is offered only those. */
#pragma once

#include "takeaway.h"

/* Starts zeroed. */
typedef struct {
    bool takes_from_both, splits;
    unsigned long splitting_take; /* the least amount that can split a pile */
} MoveForms;

/* Adds those of the game, when it is played on so many piles. It fails only for want of memory. */
takeaway_status add_move_forms(takeaway_game *game, size_t pile_count, MoveForms *forms);
