/* The proof of a formula for people: the winning move in each case, and why no move joins two losing
 * positions. A search finds both, and the checker proves them. Each function writes nothing unless the moves
 * are found. */
#pragma once

#include "query/points.h"

/* The claim is proved, and gives every position its value. `proved` is the game's automaton, or NULL. */
Status write_game_advice(takeaway_game *game, const Expr *claim, const Automaton *proved, Effort effort,
                         Text *text);

/* The same for a family of games of one pile, whose parameters satisfy the domain. It starts the family over.
 */
Status write_family_advice(takeaway_family *family, takeaway_game *game, const Expr *claim,
                           const Expr *domain, Effort effort, Text *text);
