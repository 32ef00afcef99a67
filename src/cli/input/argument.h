/* A list of piles on the command line, which reads as it would in the input. */
#pragma once

#include "takeaway.h"

/* If the first of the words opens a list, adds its piles to the position or fails the command. Gives the
 * number of words used, since a shell splits an unquoted [3, 4, 5]; 0 if there is no list. */
size_t add_listed_piles(takeaway_context *context, char *const *words, size_t count,
                        takeaway_position *position);
