/* Game-tree search, remembering every position that it settles. */
#pragma once

#include "analysis/history.h"
#include "analysis/piles.h"

typedef struct Search Search;

enum { MOST_SEARCHED_RULES = 256 };

/* The rules lie in an array; one with history stands alone. A search for lengths must try every move. */
Status search_new(Context *context, const Rule *rules, size_t rule_count, Convention convention,
                  bool finds_lengths, Search **search);
void search_free(Search *search);

typedef struct {
    const Piles *piles;
    const uint32_t *rules; /* by pile; NULL where there is one */
    History history;
} SearchedPosition;

/* Unless the search finds lengths, only the score's parity means anything. */
Status search_score(Search *search, const SearchedPosition *position, uint32_t *score);

/* Raises `move` to the first winning move in the pile at `index`, which may be BOTH_PILES. */
Status search_next_move(Search *search, const SearchedPosition *position, size_t index, Move *move,
                        bool *found);

/* The same two, for a pile by itself. */
Status search_pile_score(Search *search, mpz_srcptr pile, History history, uint32_t *score);
Status search_pile_move(Search *search, mpz_srcptr pile, History history, Move *move, bool *found);
