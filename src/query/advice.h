/* The proof of a formula for people: the winning move in each case, and why no move joins two losing
 * positions. A search finds both, and the checker proves them. Each function writes nothing unless the moves
 * are found. */
#pragma once

#include "query/points.h"
#include "query/report.h"

/* The claim is proved, and gives every position its value. `proved` is the game's automaton, or NULL. */
Status write_game_advice(takeaway_game *game, const Expr *claim, const Automaton *proved, Effort effort,
                         Text *text);

/* Where a verdict's reason is only that a prover has done an induction, it puts a strategy in place of that,
 * if a brief search finds one. The claim may be any, or NULL. */
Status show_strategy(takeaway_game *game, const Expr *claim, takeaway_report *verdict);

/* As the first, for a family of games of one pile, whose parameters satisfy the domain. It starts the family
 * over.
 */
Status write_family_advice(takeaway_family *family, takeaway_game *game, const Expr *claim,
                           const Expr *domain, Effort effort, Text *text);
