/* An arrow rule as the plain rule that says the same, so that it gets the same methods. "n -> n-1,n/2" is
 * "1,to n/2", and "{x,...} -> {x-k,...}" is Nim. */
#pragma once

#include "rule/arrows/arrows.h"
#include "rule/tree_store.h"

/* Each is for a rule in which no move adds. It fills in `plain`, which lasts as long as the store's trees; or
 * gives false, if there is no such rule or the store has failed. */

/* Where each move changes one pile, and reads no other: the subtraction game that is played in the pile at
 * this place. The place doesn't matter if the heads have dots. */
bool as_subtraction_game(TreeStore *store, const ArrowRule *rule, size_t place, Syntax *plain);

/* The same, if all piles have one such game. */
bool as_one_subtraction_game(TreeStore *store, const ArrowRule *rule, Syntax *plain);

/* Where one pile is split: an octal game, Grundy's game or Lasker's Nim. */
bool as_splitting_game(TreeStore *store, const ArrowRule *rule, Syntax *plain);
