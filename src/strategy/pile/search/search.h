/* Game-tree search for misère play, remembering every position that it settles. */
#pragma once

#include "game/lister.h"
#include "game/piles.h"
#include "strategy/pile/strategy.h"

typedef struct Search Search;

Status search_new(Context *context, const Rule *rule, Search **search);
void search_free(Search *search);

Status search_wins(Search *search, const Piles *piles, bool *wins);

/* Raises `move` to the first winning move in the pile at `index`. */
Status search_next_move(Search *search, const Piles *piles, size_t index, Move *move, bool *found);
