/* A position from the command line: RULE PILE..., and after each lone + another such game. */
#pragma once

#include "cli/options.h"

typedef struct {
    takeaway_position *position;
    takeaway_game **games;
    const char **rules;
    size_t count;
} GivenPosition;

/* It takes over the game, which is that of the first operand. It applies --last too, and fails the command on
 * bad input. A sum keeps its piles whole. */
GivenPosition open_position(takeaway_context *context, const Arguments *arguments, takeaway_game *game,
                            takeaway_keep keep);
void given_position_free(GivenPosition *given);
